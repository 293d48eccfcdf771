/* Bipartite deadlocks, found by a maximum flow. See "Deadlocks" in the Sokoban Wiki
 * (sokobano.de/wiki).
 *
 * Rule: a position is lost if some boxes can, between them, reach fewer slots than they number.
 *
 * Cells between which a lone box can go back and forth form a zone. Boxes flow from zone to zone
 * along the pushes that cannot be taken back, so the network is small however many boxes there are.
 *
 * Why it is sound: can_push() asks only for open cells before and behind the box, so each push of a
 * solution stays in a zone or follows a link. A link has room for all boxes, so none is full while
 * a box is left to place. When find_room() fails, no link therefore leaves the zones that it saw,
 * and no flow enters them, or the search could have followed that flow backwards. None of them has
 * a slot to spare and one has a box too many, so they hold more boxes than slots, and no push takes
 * one out.
 *
 * Precondition: the `frozen` boxes move in no solution (dead.c), and are all on slots, so that each
 * leaves the count together with its slot. Slots may stay empty. */
#include "boxes/matching.h"

typedef struct
{
  int excess; /* boxes less slots */
  int first;  /* the index of its first link, or 0 */
  int seen;   /* the number of the last search that came here */
  int via;    /* the link by which that search came */
} Zone;

/* Links come in pairs: the link with index `i ^ 1` is the reverse of link `i`. */
typedef struct
{
  int to, next, room;
} Link;

typedef struct
{
  const BwField *field;
  const guint8 *open;
  int *zone_of; /* 0 for a cell that is not open */
  int *queue;
  Zone *zones;
  int n_zones, searches;
  GArray *links;
} Network;

static gboolean
can_push (const Network *self, int box, int step)
{
  return self->open[box - step] && self->open[box + step];
}

static void
flood_zone (Network *self, int start)
{
  int zone = ++self->n_zones;
  int count = 0;

  self->zones[zone] = (Zone){ 0 };
  self->zone_of[start] = zone;
  self->queue[count++] = start;
  while (count > 0)
    {
      int at = self->queue[--count];
      BwBlock cell = self->field->cells[at];

      self->zones[zone].excess += bw_block_is_box (cell) - bw_block_is_slot (cell);
      for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
        {
          int step = self->field->step[d];

          if (!self->zone_of[at + step] && can_push (self, at, step) && self->open[at + 2 * step])
            {
              self->zone_of[at + step] = zone;
              self->queue[count++] = at + step;
            }
        }
    }
}

static void
add_link (Network *self, int from, int to, int room)
{
  Link link = { to, self->zones[from].first, room };

  self->zones[from].first = (int) self->links->len;
  g_array_append_val (self->links, link);
}

static void
link_cell (Network *self, int at)
{
  for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
    {
      int from = self->zone_of[at];
      int to = self->zone_of[at + self->field->step[d]];

      if (from != to && can_push (self, at, self->field->step[d]))
        {
          add_link (self, from, to, self->field->boxes);
          add_link (self, to, from, 0);
        }
    }
}

/* The nearest zone with a slot to spare, or 0. */
static int
find_room (Network *self, int start)
{
  const Link *links = &g_array_index (self->links, Link, 0);
  int count = 0;

  self->zones[start].seen = ++self->searches;
  self->queue[count++] = start;
  for (int head = 0; head < count; head++)
    for (int i = self->zones[self->queue[head]].first; i; i = links[i].next)
      {
        Zone *zone = &self->zones[links[i].to];

        if (links[i].room == 0 || zone->seen == self->searches)
          continue;
        zone->seen = self->searches;
        zone->via = i;
        if (zone->excess < 0)
          return links[i].to;
        self->queue[count++] = links[i].to;
      }
  return 0;
}

static gboolean
drain (Network *self, int start)
{
  Link *links = &g_array_index (self->links, Link, 0);

  for (; self->zones[start].excess > 0; self->zones[start].excess--)
    {
      int zone = find_room (self, start);

      if (!zone)
        return FALSE;
      self->zones[zone].excess++;
      while (zone != start)
        {
          int via = self->zones[zone].via;

          links[via].room--;
          links[via ^ 1].room++;
          zone = links[via ^ 1].to;
        }
    }
  return TRUE;
}

gboolean
bw_field_match_boxes (const BwField *field, const guint8 *frozen, guint8 *at_fault)
{
  g_autofree guint8 *open = g_malloc (field->size);
  g_autofree int *zone_of = g_new0 (int, field->size);
  g_autofree int *queue = g_new (int, field->size);
  g_autofree Zone *zones = g_new (Zone, field->size);
  g_autoptr (GArray) links = g_array_new (FALSE, TRUE, sizeof (Link));
  Network self = { field, open, zone_of, queue, zones, .links = links };
  gboolean matched = TRUE;

  g_array_set_size (links, 2);
  for (int i = 0; i < field->size; i++)
    open[i] = field->area[i] && !frozen[i];
  for (int i = 0; i < field->size; i++)
    if (open[i] && !zone_of[i])
      flood_zone (&self, i);
  for (int i = 0; i < field->size; i++)
    if (open[i])
      link_cell (&self, i);
  for (int zone = 1; matched && zone <= self.n_zones; zone++)
    matched = drain (&self, zone);
  /* No push leaves the zones that the failed search saw. */
  for (int i = 0; !matched && i < field->size; i++)
    if (zone_of[i] && bw_block_is_box (field->cells[i]) && zones[zone_of[i]].seen == self.searches)
      at_fault[i] = 1;
  return matched;
}
