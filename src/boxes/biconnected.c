/* Hopcroft and Tarjan's algorithm. A depth-first search notes for each cell the earliest cell that
 * its subtree touches. If that is no earlier than the cell's parent, the step from the parent
 * begins a new component. There is no recursion, since a floor can have 250,000 cells. */
#include "boxes/biconnected.h"

typedef struct
{
  int parent;
  int low; /* the earliest cell that its subtree touches */
  BwDirection next;
} Visit;

BwBiconnected *
bw_biconnected_new (const BwField *field, const guint8 *open)
{
  BwBiconnected *components = g_new0 (BwBiconnected, field->size);
  g_autofree Visit *visits = g_new0 (Visit, field->size);
  g_autofree int *cells = g_new (int, field->size);
  int count = 0;

  /* Cell 0 is in the border, so it can stand for the parent of the first. */
  cells[count++] = field->man;
  components[field->man].order = visits[field->man].low = count;
  for (int at = field->man; at != 0;)
    {
      Visit *visit = &visits[at];

      if (visit->next == BW_N_DIRECTIONS)
        {
          at = visit->parent;
          visits[at].low = MIN (visits[at].low, visit->low);
          continue;
        }

      int next = at + field->step[visit->next++];

      if (components[next].order)
        visit->low = MIN (visit->low, components[next].order);
      else if (open[next])
        {
          cells[count++] = next;
          components[next].order = count;
          visits[next] = (Visit){ at, count, BW_LEFT };
          at = next;
        }
    }
  for (int i = 1; i < count; i++)
    {
      const Visit *visit = &visits[cells[i]];
      const BwBiconnected *parent = &components[visit->parent];

      components[cells[i]].component = visit->low >= parent->order ? i : parent->component;
    }
  return components;
}
