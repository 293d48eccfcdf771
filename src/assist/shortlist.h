/* The best distinct variants so far, and the searches that offer them. */
#pragma once

#include "assist/suggest.h"
#include "assist/trial.h"

typedef struct
{
  const BwMap *map;
  const BwRequest *request;
  BwAllowance allowance;
  GPtrArray *variants; /* best first */
} BwShortlist;

/* Keeps a copy, unless a better variant is nearly the same or enough are better. For one thread. */
void bw_shortlist_offer (BwShortlist *list, const BwVariant *variant);
void bw_shortlist_offer_answer (BwShortlist *list, const BwMap *map, const BwAnswer *answer,
                                guint edits);
gboolean bw_shortlist_keeps_locks (const BwShortlist *list, const BwMap *map);

void bw_suggest_by_edits (BwShortlist *list);
void bw_suggest_farthest (BwShortlist *list);
void bw_suggest_tighter (BwShortlist *list);
