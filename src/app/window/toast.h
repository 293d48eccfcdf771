/* The window's latest news, over the bottom of the view. It emits "undo" if that offer is taken.
 *
 * It is one widget whose text changes, and no AdwToast: libadwaita 1.2 frees a toast that is
 * dismissed as it slides in, by a key or a click as well, and crashes when the slide ends. */
#pragma once

#include <adwaita.h>

#define BW_TYPE_TOAST (bw_toast_get_type ())
G_DECLARE_FINAL_TYPE (BwToast, bw_toast, BW, TOAST, AdwBin)

/* Both replace the present text at once. */
void bw_toast_show (BwToast *self, const char *text);
void bw_toast_offer_undo (BwToast *self, const char *text);
/* Dismisses the toast if it offers Undo. */
void bw_toast_end_undo_offer (BwToast *self);
