/* The assistant's signs on a cell, for the board and its legend. Each has a shape or a text of its
 * own, and a ground of its own, so that it is read without colour and on any tile. */
#pragma once

#include "analysis/overlay.h"
#include "boxes/block.h"
#include "render/painter.h"

void bw_sign_note (const BwPainter *painter, BwNote note);
void bw_sign_visits (const BwPainter *painter, guint visits, guint most);
void bw_sign_lock (const BwPainter *painter);
/* A cell that gains something has a whole frame and a plus; one that only loses, a broken frame and
 * a minus. Nothing is drawn if the two are the same. */
void bw_sign_change (const BwPainter *painter, BwBlock before, BwBlock after);
/* Through cells counted from the painter's. Routes of another `number` have another colour and
 * lane. */
void bw_sign_route (const BwPainter *painter, const BwPoint *cells, guint count, guint number,
                    gboolean is_alone);
/* On its box, in a corner, or on its slot. It is shown counted from 1. */
void bw_sign_route_number (const BwPainter *painter, guint number, gboolean is_on_slot);
