// Every threshold that bears on motion, each with its reason. This header includes nothing, so any
// folder may include it.
#ifndef CAROM_STEP_TUNING_H
#define CAROM_STEP_TUNING_H

// ---- Characters ----

// A one-way shape is solid to normals within about 70 degrees of its side, so that a rounded foot
// holds near its edge and nothing is stopped by its ends.
#define ONE_WAY_COSINE 0.35F

#endif
