/* Something that a check found in a level. */
#pragma once

#include "boxes/geometry.h"

typedef enum
{
  BW_SEVERITY_WARNING,
  BW_SEVERITY_ERROR
} BwSeverity;

typedef struct
{
  const char *code; /* a static string that scripts rely on, so it must not change */
  BwSeverity severity;
  char *message;
  GArray *cells; /* of BwPoint */
} BwProblem;

/* Returns an empty array of BwProblem, which frees its problems with itself. */
GArray *bw_problems_new (void);
/* Takes ownership of `cells`, which may be NULL. `code` is not copied. */
void bw_problems_add (GArray *problems, const char *code, BwSeverity severity, GArray *cells,
                      const char *format, ...) G_GNUC_PRINTF (5, 6);
/* Both return a pointer into the array, or NULL if there is no such problem. */
const BwProblem *bw_problems_first_error (const GArray *problems);
const BwProblem *bw_problems_find (const GArray *problems, const char *code);

static inline GArray *
bw_points_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (BwPoint));
}

static inline void
bw_points_add (GArray *points, BwPoint at)
{
  g_array_append_val (points, at);
}

static inline BwPoint
bw_points_get (const GArray *points, guint index)
{
  return g_array_index (points, BwPoint, index);
}
