/* How a document talks to its user. Each prompt is a signal: the window shows a toast or a dialog
 * for it, and a test answers it directly.
 *
 * Signals: "notice" (const char *), "ask" (const BwQuestion *), "choose-file"
 * (const BwFileRequest *), and "present", which asks for the window to be raised. */
#pragma once

#include "document/question.h"

#define BW_TYPE_PROMPTS (bw_prompts_get_type ())
G_DECLARE_FINAL_TYPE (BwPrompts, bw_prompts, BW, PROMPTS, GObject)

/* News or a refusal that needs no answer. NULL says nothing. */
void bw_prompts_notice (BwPrompts *self, const char *text);
void bw_prompts_present (BwPrompts *self);
/* The texts of a question or a request need to live only during the call. */
void bw_prompts_ask (BwPrompts *self, BwQuestion question);
void bw_prompts_choose_file (BwPrompts *self, BwFileRequest request);
/* A dialog whose only answer is Close. */
void bw_prompts_tell (BwPrompts *self, const char *heading, const char *body);
/* Whether a question or a file dialog is waiting for its answer. */
gboolean bw_prompts_are_open (BwPrompts *self);
/* From now on every prompt counts as cancelled, also those that are still open. */
void bw_prompts_end (BwPrompts *self);
