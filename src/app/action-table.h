/* Turns a table of plain functions into a window's actions, each enabled in its mode. */
#pragma once

#include "app/window.h"

typedef enum
{
  BW_ALWAYS,
  BW_IN_DESIGN,
  BW_IN_PLAYTEST
} BwWhen;

/* It has one of the two functions. The fields that most entries leave out come last. */
typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding) */
{
  const char *name;
  BwWhen when;
  void (*on_editor) (BwEditor *editor);
  void (*on_window) (BwWindow *window);
  /* Other actions first drop a floating piece, so that they work on what the board shows. */
  gboolean keeps_floating;
} BwAction;

/* The table must outlive the window. */
void bw_window_add_table (BwWindow *self, const BwAction *actions, gsize count);
GSimpleAction *bw_window_action (BwWindow *self, const char *name);
