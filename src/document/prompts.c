#include "document/prompts.h"

#include <glib/gi18n-lib.h>

#include "host/signals.h"

struct _BwPrompts
{
  GObject parent;
  guint open;
  gboolean has_ended;
};

/* The caller's side of a prompt that is open. */
typedef struct
{
  BwPrompts *prompts;
  BwResponseFunc answered;
  const char *cancel_id;
  BwFileFunc chosen;
  gpointer data;
} Caller;

G_DEFINE_FINAL_TYPE (BwPrompts, bw_prompts, G_TYPE_OBJECT)

void
bw_prompts_notice (BwPrompts *self, const char *text)
{
  if (text)
    g_signal_emit_by_name (self, "notice", text);
}

void
bw_prompts_present (BwPrompts *self)
{
  g_signal_emit_by_name (self, "present");
}

gboolean
bw_prompts_are_open (BwPrompts *self)
{
  return self->open > 0;
}

void
bw_prompts_end (BwPrompts *self)
{
  self->has_ended = TRUE;
}

static Caller *
open_prompt (BwPrompts *self, Caller caller)
{
  self->open++;
  caller.prompts = g_object_ref (self);
  return g_memdup2 (&caller, sizeof caller);
}

static void
on_answered (const char *id, gpointer data)
{
  g_autofree Caller *caller = data;
  g_autoptr (BwPrompts) self = caller->prompts;

  self->open--;
  if (caller->answered)
    caller->answered (self->has_ended ? caller->cancel_id : id, caller->data);
}

void
bw_prompts_ask (BwPrompts *self, BwQuestion question)
{
  question.data = open_prompt (
      self, (Caller){ NULL, question.answered, question.responses[0].id, .data = question.data });
  question.answered = on_answered;
  if (self->has_ended)
    on_answered (NULL, question.data);
  else
    g_signal_emit_by_name (self, "ask", &question);
}

void
bw_prompts_tell (BwPrompts *self, const char *heading, const char *body)
{
  bw_prompts_ask (self, (BwQuestion){ heading, body, { { "close", _ ("_Close") } } });
}

static void
on_chosen (GFile *file, gpointer data)
{
  g_autofree Caller *caller = data;
  g_autoptr (BwPrompts) self = caller->prompts;

  self->open--;
  caller->chosen (self->has_ended ? NULL : file, caller->data);
}

void
bw_prompts_choose_file (BwPrompts *self, BwFileRequest request)
{
  request.data = open_prompt (self, (Caller){ .chosen = request.chosen, .data = request.data });
  request.chosen = on_chosen;
  if (self->has_ended)
    on_chosen (NULL, request.data);
  else
    g_signal_emit_by_name (self, "choose-file", &request);
}

static void
bw_prompts_class_init (BwPromptsClass *klass)
{
  bw_signal_new (BW_TYPE_PROMPTS, "notice", G_TYPE_STRING);
  bw_signal_new (BW_TYPE_PROMPTS, "ask", G_TYPE_POINTER);
  bw_signal_new (BW_TYPE_PROMPTS, "choose-file", G_TYPE_POINTER);
  bw_signal_new (BW_TYPE_PROMPTS, "present", G_TYPE_NONE);
}

static void
bw_prompts_init (BwPrompts *self)
{
}
