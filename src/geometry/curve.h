// A curve is cut into short circular arcs that meet with no corner. Each is a segment's hull with a
// bend, and what meets it gets the arc's own position and normal. The normals at an arc's ends
// bound its zone. Whatever is nearest to a joined end belongs to the neighbour, and is buried.
#ifndef CAROM_GEOMETRY_CURVE_H
#define CAROM_GEOMETRY_CURVE_H

#include "geometry/manifold.h"

// The zones of two pieces overlap by this angle, which is more than their tangents differ by.
#define ZONE_OVERLAP 2e-3F

/// Hull.bend for each unit of the sine of half the arc's turn. It is positive to the left.
#define BEND_UNIT 524288.0F

/// Gives a segment these CurveFlags and this bend.
void hull_bend(Hull *hull, uint32_t curve, int32_t bend);

/// As collide, where either hull is an arc. If both are, b counts as straight.
Manifold collide_curve(const Hull *a, const Hull *b, Transform b_in_a);

/// How far a point lies to the left of the arc. Past a joined end the arc's circle stands for the
/// curve, and past a free end its tangent does.
float curve_height(const Hull *hull, Vec point);

/// 1 over the arc's radius, and positive if it turns left.
float curve_curvature(const Hull *hull);
/// The normal to the arc's left, under a point.
Vec curve_normal(const Hull *hull, Vec point);

/// How far along a unit direction the arc is first met, or HUGE_FLOAT.
float curve_ray(const Hull *hull, Vec from, Vec direction, Vec *normal);

#endif
