/* A modal dialog that runs a search in the background, and offers the result. */
#pragma once

#include "app/window/window.h"

typedef struct BwWorkDialog BwWorkDialog;

/* A dialog's own struct begins with this. The dialog fills in the two functions. */
struct BwWorkDialog
{
  void (*accept) (BwWorkDialog *dialog); /* the dialog closes afterwards */
  void (*clear) (BwWorkDialog *dialog);  /* frees what the own data holds */

  BwEditor *editor;
  GtkWindow *window;
  GtkWidget *accept_button, *spinner;
  GtkLabel *status; /* beneath the form */
  BwSearch search;  /* cancelled when the dialog closes */
};

/* The window takes `self`, and is not shown yet. `form` is the resource whose widget "form" fills
 * it. Returns the builder of both, which the caller unrefs. */
GtkBuilder *bw_work_dialog_init (BwWorkDialog *self, BwWindow *parent, const char *title,
                                 const char *accept_label, const char *form);
/* Nothing can be accepted until bw_work_dialog_finish() says so. Takes `input`. */
void bw_work_dialog_start (BwWorkDialog *self, const BwSearchClass *klass, gpointer input,
                           const char *status);
void bw_work_dialog_finish (BwWorkDialog *self, const char *status, gboolean can_accept);
