// Every threshold that bears on motion, each with its reason. This header includes nothing, so any
// folder may include it.
#ifndef CAROM_STEP_TUNING_H
#define CAROM_STEP_TUNING_H

// ---- Characters ----

#endif
