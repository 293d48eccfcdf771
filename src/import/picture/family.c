#include "import/picture/family.h"

BwFamily *
bw_family_new (const BwMosaic *mosaic, int floor)
{
  BwFamily *family = g_new0 (BwFamily, 1);

  family->mosaic = mosaic;
  family->floor = floor;
  family->has = g_malloc0 (mosaic->n_sorts);
  family->nearest = g_malloc_n (mosaic->n_sorts, sizeof *family->nearest);
  family->from_floor = g_new (int, mosaic->n_sorts);
  for (int sort = 0; sort < mosaic->n_sorts; sort++)
    {
      family->from_floor[sort] =
          bw_patch_difference (&mosaic->sorts[sort].patch, &mosaic->sorts[floor].patch);
      for (int quarter = 0; quarter < BW_QUARTERS; quarter++)
        family->nearest[sort][quarter] = G_MAXINT16;
    }
  return family;
}

void
bw_family_free (BwFamily *family)
{
  g_free (family->has);
  g_free (family->nearest);
  g_free (family->from_floor);
  g_free (family);
}

void
bw_family_add (BwFamily *family, int sort)
{
  const BwSort *sorts = family->mosaic->sorts;

  family->has[sort] = TRUE;
  for (int other = 0; other < family->mosaic->n_sorts; other++)
    for (int quarter = 0; quarter < BW_QUARTERS; quarter++)
      {
        int difference =
            bw_pixels_difference (sorts[other].patch.quarters[quarter],
                                  sorts[sort].patch.quarters[quarter], BW_QUARTER_PIXELS);

        family->nearest[other][quarter] = MIN (family->nearest[other][quarter], difference);
      }
}

double
bw_family_remoteness (const BwFamily *family, int sort)
{
  const int *nearest = family->nearest[sort];

  return (nearest[0] + nearest[1] + nearest[2] + nearest[3] + 1.0) / (family->from_floor[sort] + 1);
}

int
bw_family_find_next (const BwFamily *family)
{
  int next = -1;
  double least = G_MAXDOUBLE;

  for (int sort = 0; sort < family->mosaic->n_sorts; sort++)
    if (!family->has[sort] && sort != family->floor && bw_family_remoteness (family, sort) < least)
      {
        next = sort;
        least = bw_family_remoteness (family, sort);
      }
  return next;
}
