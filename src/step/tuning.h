// Every threshold that bears on motion, each with its reason. This header includes nothing, so any
// folder may include it.
//
// None is a length or a speed. A distance is a share of a size, which for a pair is the smaller min
// extent of its pieces. A speed is in sizes for each usual step. So a scene that is scaled, with
// its time step, moves as its twin does. Sleep alone is reckoned in seconds.
#ifndef CAROM_STEP_TUNING_H
#define CAROM_STEP_TUNING_H

// ---- Time ----

// `substeps` counts the sub-steps in a step of up to this length. A longer step takes more.
#define LONGEST_USUAL_STEP (1.0F / 60.0F)
// Phases and costs are given for this many.
#define USUAL_SUBSTEPS 4.0F
// Stiffness follows the usual step, and beyond this it would only amplify rounding.
#define SHORTEST_USUAL_STEP (1.0F / 2000.0F)
// The usual step is the longest of about this many, so that one short step changes no stiffness.
#define USUAL_STEP_MEMORY 60.0F
// A step shorter than this share of the usual one counts for less in what is learned from it, since
// a force found over so little time is mostly the noise of an impulse.
#define TRUSTED_STEP 0.5F

// ---- Distances, in sizes ----

// A line has no thickness, so where it needs a size it has this share of its max extent.
#define LINE_SIZE 0.02F
// Surfaces this close have met. It is far above a float's rounding and far below a pixel.
#define MEETING_SEPARATION 2e-4F
// Nearer than this a pair touches, and rests unless it is only just arriving.
#define TOUCH_SEPARATION 2e-3F
// A pair that touches stays in touch up to this, so that it does not flicker.
#define LINEAR_SLOP 0.015F
// A pair gets a constraint this far ahead of its expected motion, for what the solver may add.
#define SPECULATIVE_MARGIN 0.08F
// A manifold is used again while its pieces have shifted by less than this.
#define MANIFOLD_DRIFT 0.2F
// An overlap this much deeper than its load explains is undone by moving and not by pushing.
#define OVERLAP_BAND 0.03F
// This share of it is undone in a step: all of it would overshoot among many bodies.
#define UNDONE_SHARE 0.5F
// What cannot move gives way no further than this, whatever the load.
#define DEEPEST_SAG 0.25F
// Neighbours whose faces lie within this, and within this angle, are flush.
#define FLUSH_HEIGHT 0.02F
#define FLUSH_TILT 0.01F
// A true face whose normal is this like a neighbour's, as a cosine, is no snag and may be needed.
#define LIKE_FACES 0.9F
// A body that is no deeper than this in a one-way shape has landed on it.
#define ONE_WAY_DEPTH 0.08F
// A piece has gone through a wall when a core of this size has entered it.
#define CORE_SIZE 0.25F

// In a manifold, as shares of the hulls' edges. Hull b's face must beat hull a's by this, so that
// rounding does not swap them to and fro. A separation may be out by as much.
#define FACE_BIAS 5e-5F
// Between sharp corners closer than this, the line that joins them is mostly rounding.
#define CORNER_NOISE 3e-3F
// A body that has sunk a little into a floor meets the next slab's side within this of its top.
#define RIM_WIDTH 0.05F
// Two points lie flat if the slope between them is less.
#define FLAT_SLOPE 3e-3F

// ---- Curves ----

// An arc's pieces turn by up to this, and a spline's by up to the second, in radians. A small block
// loses a little spin while it lies wholly on one piece, and shorter ones make more contacts.
#define ARC_PIECE_TURN 0.05F
#define SPLINE_PIECE_TURN 0.08F
// A pair of arcs strays from a spline by a sixtieth of its length for each radian by which its
// ends' slopes differ in size.
#define UNEVEN_TURN 0.02F
// The zones of two pieces overlap by this angle, which is more than their tangents differ by.
#define ZONE_OVERLAP 2e-3F
// An edge that rises from a curve at more than this slope bears only on its lower corner.
#define RAISED_CORNER 0.1F
// A rider follows its own piece's circle for up to half a radian, of which this is the cosine.
#define RIDDEN_TURN 0.87F
// It may turn by this much in a sub-step, which is safely within MOST_CURVATURE_WORK.
#define MOST_RIDING_TURN 0.4F
// A faster one glances along the curve, at less than this slope: the turn of two pieces.
#define GLANCING_SLOPE 0.1F
// A point within this share of a spline's length of the one before repeats it, and gives no
// direction.
#define REPEATED_POINT 1e-6F

// A bead is found on its wire to this share of a span, which leaves an error of its square.
#define PATH_TOLERANCE 1e-4F
// A bead that is off by this share of its wire's length has been put elsewhere, and is sought anew.
#define STRAYED_BEAD 0.01F

// ---- Speeds, in sizes for each usual step ----

// A slower approach is no impact. This is above the rounding in a resting body's velocity.
#define LEAST_IMPACT_SPEED 5e-5F
// A slower approach does not bounce. The sweeps' own unrest stays below this.
#define LEAST_BOUNCE_SPEED 7e-4F
// A constraint that stops a slower approach is only bearing a load, and reports no hit.
#define LEAST_HIT_SPEED 4e-3F
// The sweeps would echo a faster blow on a pile by enough to be seen.
#define LEAST_BLOW_SPEED 0.02F
// A faster pair passes a whole body in a step, so its normal is no guide to where it will meet.
#define FAST_SPEED 2.0F
// Overlaps are undone at up to this, which is quick and does not look like a jump.
#define PUSH_OUT_SPEED 0.2F

// ---- Impacts ----

// A bounce that its load would reverse within this many usual steps is left out, so bouncing ends.
#define SHORTEST_RISE 0.5F
// A limit rebounds within this many times a sub-step's way. Were the solver's forces to take it
// there instead, it would stop dead.
#define REBOUND_MARGIN 1.1F
// Impacts on one body within this many usual steps are solved together, so an even blow stays even.
#define SAME_INSTANT 6e-4F
// A contact that bears this share of its bodies' weight rests, and passes a blow on as a joint
// does.
#define BEARING_LOAD 0.05F
// It holds a body up if its normal is this near the vertical, as a cosine.
#define SUPPORT_COSINE 0.5F
// A pair that loses energy and strikes this often in a sub-step is collapsing, and stops bouncing.
#define COLLAPSE_REPEATS 24
// A constraint takes its surfaces for flat. A sideways shift of more sizes than this makes that too
// rough: for bodies that are held, and for one that flies.
#define SIDEWAYS_WHEN_HELD 0.5F
#define SIDEWAYS_IN_FLIGHT 0.05F
// A body is in a crowd for this many steps after it has had two dynamic neighbours at once.
#define CROWD_MEMORY 7
// A pile is calm if it moves at less than this share of the speed of what strikes it.
#define CALM_SHARE 0.1F
// A body that the solver has sped up by this factor, and by half its size, has its path swept anew.
#define SPEED_UP 1.5F

// A kick moves no more than this many times the mass of all that it reaches. Levers and wedges make
// a body seem heavier than it is, and one that is jammed seems infinitely so.
#define MOST_KICKED_MASS 16.0

// ---- Static friction ----

// A slower slip, in sizes for each usual step, is only rounding.
#define LEAST_SLIP 1e-4F
// While the sweeps take up a load, it creeps at up to this share of the speed that the forces give
// in a sub-step.
#define SWEPT_SLIP 0.55F
// A pair that turns back is caught within a sub-step, at no more speed than friction would take
// from it in this many.
#define CATCH_SUBSTEPS 2.0F

// ---- The sweeps ----

// A constraint is a spring that turns through this angle of its cycle in a quarter of a usual step.
// Two warm-started passes are stable, however far from converged, only below the root of 2. Joints
// are just past that, which keeps a net tight, since those that converge worst are solved directly.
#define CONTACT_PHASE 1.05F
#define JOINT_PHASE 1.5F
// A contact with what cannot move converges at once, so it can be stiffer.
#define ANCHORED_PHASE 1.57F
// Damping ratios: high enough that an error is undone without overshoot.
#define CONTACT_DAMPING 11.0F
#define JOINT_DAMPING 4.0F
// A hinge's arms are brought up to date once they have turned this far in a step, in radians.
#define STILL_TURN 0.01F
// A user's spring is explicit, which keeps its energy, up to this angle of its cycle in a sub-step.
// By twice that it is implicit, which keeps it stable.
#define EXPLICIT_PHASE 0.35F

// ---- The direct solve ----

// A rigid row acts as a mass this many times its system's. More would turn constraints that cannot
// all be met into great speeds, and less would take more iterations.
#define RIGID_MASS 1e3
// Iterations end when no row is off by more than this share of the greatest speed to be undone.
#define STAGE_TOLERANCE 1e-4F
#define IMPACT_TOLERANCE 2e-6F
// They have stalled when one leaves this share of what the last one left.
#define STALLED 0.9
// After this many iterations the active set is given up, since with friction it can cycle.
#define MOST_ITERATIONS 20
// A large system has fewer, though no fewer than the second, so that no step takes very long.
#define MOST_ROW_ITERATIONS 1500
#define LEAST_ITERATIONS 5
// Sweeps that guess the first active set, and that stand in if all else fails.
#define FIRST_SWEEPS 4
#define LAST_SWEEPS 32
// The interior point method ends at this gap, in the lightest mass times the speed squared, which
// leaves a thousandth of the speed. Friction follows the pressure until this many times that.
#define LAST_GAP 1e-6
#define FOLLOWED_GAP 1e2
#define MOST_INTERIOR_STEPS 32
// Newton's iterations for the curvature of a sub-step's path. One gains energy, and two are usual.
#define MOST_CORRECTIONS 4
// They are trusted if what they leave open is less than the first share of the kinetic energy, and
// if bending the path takes less than the second, which is a turn of half a radian.
#define MOST_DOUBT 1e-3
#define MOST_CURVATURE_WORK 0.25
// A spring turns from the midpoint rule to backward Euler once it takes more than this share of its
// own speed in half a sub-step, which an undamped one does at a radian of its cycle a sub-step.
#define STIFF_SPRING 0.25F
// A kinematic body or a motor crushes if one solve changes a speed by this many times its own. A
// blow gives twice its speed at most.
#define CRUSHING_SPEED 3.0
// A pair gets rows within this many sizes, unless it moves by more than this in a sub-step.
#define ROW_MARGIN 0.5F
// Flush pieces whose normals are this alike, as a cosine, are one curve. It is about 8 degrees.
#define SMOOTH_TURN 0.99F
// An error in a joint of more than this, in its bodies' lengths, is projected away.
#define JOINT_SLOP 1e-4F
// A projection turns no body further at a time than this, in radians, where its rows still hold.
#define MOST_PROJECTED_TURN 0.4F

// ---- The budget, in the cost of one constraint's sweeps for a step ----

// What a small world may spend in a step: enough for an island of about 150 bodies.
#define BUDGET_FLOOR 14000.0F
// A world of more bodies and constraints than this is no lesson or machine, and its floor fades.
#define SMALL_WORLD 600.0F
// What any world may spend, as a share of its own cost.
#define BUDGET_SHARE 0.05F
// What any world may spend besides on chains and lone bodies: enough for a rope of 28 links.
#define CHAIN_RESERVE 1000.0F
// Among more bodies than this, impacts and tumbling need never stop. What the floor gives to those
// fades, and is gone at a third more.
#define FEW_BODIES 84.0F
// A heap or tower gets the direct solve only while no body moves faster, in sizes a usual step. In
// a tumble the solve is dear, and sag is not seen.
#define CALM_SPEED 0.1F
// What is not spent is saved for impacts, up to this many steps' worth, and this much besides.
#define SAVED_STEPS 8.0F
#define IMPACT_RESERVE 1200.0F
// Friction makes the direct solve's cost hard to foresee. Estimates are raised by what it has
// overrun them over about this many steps, and that is forgotten over the second if nothing is
// solved.
#define OVERRUN_MEMORY 16.0F
#define OVERRUN_FADING 240.0F
// Among many bodies, heaps that prove far dearer stop at this many floors in a step, so that no
// frame is dropped for them. The limit comes in over the same range as FEW_BODIES fades.
#define MOST_OVERSPEND 2.0F
// All islands are solved directly if that takes no more than this share of the floor.
#define WHOLE_WORLD_SHARE 0.25F
// Strain is the sweeps' sag over the size. A heap gets the direct solve from this strain on,
#define HEAP_STRAIN 0.06F
// and a chain or tower from this strain times its bodies, since there errors add up. Less strain
// than the last starts no search.
#define CHAIN_STRAIN 0.25F
#define LEAST_STRAIN 0.01F
// The sweeps shake a hub apart if more than two heavy arms are locked to it: each undoes what the
// last one did. So a machine with such a hub gets the direct solve, whatever is left of the budget.
// A locked arm that far outweighs its hub counts 100.
#define HUB_ARMS 200
// So does one with a joint that has opened by this much of a link, since the sweeps then feed on
// the error. A hinge is swept as one block, and stands more.
#define TORN_JOINT 0.25F
#define TORN_HINGE 1.0F
// Until its load is known, a contact is taken to bear this many times a body's weight.
#define FORESEEN_LOAD 12.0F
// A heap that has already sunk by this much stays with the sweeps, or it would swell and sink by
// turns.
#define CRUSHED_STRAIN 0.12F
// Forces that would sink a body in by this much are no start for the sweeps.
#define UNBEARABLE_STRAIN 1.0F
// An island keeps the direct solve at this factor short of any of those, so that it does not
// flicker.
#define HYSTERESIS 1.5F
// A sub-step plays this many impacts, and more for each body, before it leaves them to the sweeps.
#define MOST_IMPACTS 4096
#define IMPACTS_PER_BODY 2

// ---- Sleep, in seconds and metres ----

#define TIME_TO_SLEEP 0.5F
// Still islands are looked for no more often than this.
#define SLEEP_SEARCH_PERIOD 0.1F
// Speeds over the root of the size, as twins under one gravity have them. Friction would soon stop
// a body below the first. Nothing stops one that glides or swings, so it must be far slower.
#define GRIPPED_SPEED 0.08F
#define GLIDING_SPEED 1.4e-3F
// Friction that uses less than this share of its grip is not slipping.
#define STUCK_FRICTION 0.99F
// A body that is not wedged is not at rest if it gains speed faster: a slope of a hundredth degree.
#define RESTING_ACCELERATION 2e-3F

// ---- Force fields ----

// A mutual field of more members is found once a step. Up to this, some 2,000 pairs in each
// sub-step cost no more than moving the bodies does.
#define MOST_SUBSTEP_MEMBERS 64
// A sleeper wakes when the pull of mutual fields has changed by this share, which is above what a
// settling neighbour does and far below what friction holds.
#define WAKING_PULL 0.01F
// Drag takes at most this share of a velocity at a go, so that the velocity before can be told.
#define MOST_DRAG_LOSS 0.9F
// Buoyancy is followed exactly up to this angle of its cycle in a sub-step. That is far short of
// the usual limit of 2, because a body that comes and goes meets its force all at once.
#define BOBBING_PHASE 0.5F
// A magnetic force is made up for a changed path if it turns by less than this in a sub-step, in
// radians. Beyond that the correction would overshoot.
#define MOST_CORRECTED_TURN 0.5F

// ---- Free-body diagrams ----

// They are measured over this share of a usual step. More would blur them, and less would amplify
// rounding.
#define PROBE_STEP (1.0F / 32.0F)
// They solve a heap of up to this many bodies directly. A larger one would not converge.
#define MOST_PROBED_BODIES 100.0F
// A heap has taken up its load when a further step changes that by less than this share. One that
// can do so needs far fewer steps than these.
#define SETTLED_LOAD 1e-3F
#define MOST_SETTLING_STEPS 6
// Friction of less than this share of the normal force is within the solve's tolerance.
#define LEAST_SHOWN_FRICTION 2e-4F

// ---- Proxies ----

// A new box has room for this many more steps at the present velocity, but for no more sizes than
// the second, and for the third all round. More room makes fewer edits and more contacts.
#define STEPS_AHEAD 3.0F
#define SIZES_AHEAD 0.5F
#define PROXY_MARGIN 0.12F

// ---- Characters and queries ----

// A one-way shape is solid to normals within about 70 degrees of its side, so that a rounded foot
// holds near its edge and nothing is stopped by its ends.
#define ONE_WAY_COSINE 0.35F

// A character's size is half its shorter side. A cast's is its hull's min extent, or for a line
// this share of its length.
#define CAST_LINE_SIZE 0.02F
// A cast that dips in by less than this many sizes only grazes. It is well above the rounding in a
// manifold, and well below a pixel.
#define CAST_NOISE 4e-4F
// Pieces are flush to a cast within this many noises: its hull may have sunk by one into what it
// slides on, and the next piece be higher by another.
#define SEAM_NOISES 2.0F
// Two faces, or a face and a move, at less than this angle may be parallel but for rounding.
#define FLUSH_SLOPE 1e-4F
// A face's middle speaks for a pair of shapes before a rim does, which may be an inner face's,
// unless the rim is deeper by this many sizes.
#define RIM_HANDICAP 4e-3F
// The solver lets a dynamic body sink in by about this many sizes, which must not shove a
// character. Ground that is this near is underfoot.
#define CHARACTER_SKIN 0.02F
// Sunk by more sizes than this in a one-way shape, it is on its way through.
#define PASSING_DEPTH 0.04F
// Sunk by more sizes than this, it was overrun, and only the solver knows on which side it belongs.
#define OVERRUN_DEPTH 0.5F
// It pushes with at most its mass times this, whatever the step rate: on level ground on Earth,
// with the usual friction, enough to move five times its mass.
#define PUSH_ACCELERATION 30.0F
// A speed of fewer sizes than this in a step is rounding: it is no jump, and no obstacle's.
#define LEAST_CHARACTER_SPEED 1e-4F
// On a rope it stands on what it leaves at fewer sizes than this in a step.
#define STANDING_SPEED 7e-3F
// What retreats at this share of its speed is being pushed, and is not climbed.
#define PUSHED_SHARE 0.05F
// It stands on a slope of exactly its limit, and never on a wall. Both are the rise of a normal.
#define SLOPE_MARGIN 2e-4F
#define LEAST_GROUND_RISE 0.02F
// A normal that points further down than this, as a cosine, is a ceiling's and no wall's.
#define CEILING_COSINE 0.7071F
// It bounces only if gravity would take this many steps to stop it, so bouncing ends.
#define LEAST_BOUNCE_STEPS 1.5F
// A move meets at most this many obstacles. One that is still held after them is wedged.
#define MOST_SLIDES 6
// Less than this share of a move is no headway.
#define NO_HEADWAY 0.01F
// Normals this alike, as a cosine, are those of one curved obstacle and not of a wedge.
#define SAME_OBSTACLE 0.999F
// A slide leans away from its obstacle by this angle, which is above a float's rounding.
#define LEAN 1e-5F
// A long walk is taken in strides of half a size, so that it meets one step at a time.
#define MOST_STRIDES 16
// Bounds how far it reaches down to stay on the ground, as a slope.
#define STEEPEST_DESCENT 3.0F

#endif
