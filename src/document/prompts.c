/* What a document waits for: its jobs, and its user's answers. */
#include <glib/gi18n-lib.h>

#include "document/document-private.h"
#include "document/document.h"
#include "formats/replace-file.h"

typedef struct
{
  BwDocument *document;
  BwResponseFunc answered;
  const char *cancel;
  BwFileFunc chosen;
  gpointer data;
} Waiting;

GListModel *
bw_document_jobs (BwDocument *self)
{
  return G_LIST_MODEL (self->jobs);
}

BwJob *
bw_document_run (BwDocument *self, const char *title, const BwJobKind *kind, gpointer data)
{
  return bw_job_start (self->jobs, title, kind, data);
}

gboolean
bw_document_is_busy (BwDocument *self)
{
  return g_list_model_get_n_items (bw_document_jobs (self)) > 0;
}

gboolean
bw_document_is_writing (BwDocument *self)
{
  gboolean writes = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (bw_document_jobs (self)); i++)
    {
      g_autoptr (BwJob) job = g_list_model_get_item (bw_document_jobs (self), i);

      writes |= bw_job_writes (job);
    }
  return writes;
}

void
bw_document_cancel_reading (BwDocument *self)
{
  for (guint i = g_list_model_get_n_items (bw_document_jobs (self)); i-- > 0;)
    {
      g_autoptr (BwJob) job = g_list_model_get_item (bw_document_jobs (self), i);

      if (job && !bw_job_writes (job))
        bw_job_cancel (job);
    }
}

/* The number of turns if there is none. */
static guint
find_turn (BwDocument *self, BwTurnFunc func, gconstpointer data)
{
  const BwTurnWait *turns = (const BwTurnWait *) self->turns->data;
  guint i = 0;

  while (i < self->turns->len && (turns[i].func != func || turns[i].data != data))
    i++;
  return i;
}

static void
take_turns (BwDocument *self)
{
  while (self->turns->len > 0 && !bw_document_is_writing (self))
    {
      BwTurnWait turn = g_array_index (self->turns, BwTurnWait, 0);

      g_array_remove_index (self->turns, 0);
      turn.func (self, turn.data);
    }
}

void
bw_document_await_turn (BwDocument *self, BwTurnFunc func, gpointer data)
{
  if (find_turn (self, func, data) == self->turns->len)
    g_array_append_vals (self->turns, &(BwTurnWait){ func, data }, 1);
  take_turns (self);
}

void
bw_document_cancel_turn (BwDocument *self, BwTurnFunc func)
{
  if (find_turn (self, func, NULL) < self->turns->len)
    g_array_remove_index (self->turns, find_turn (self, func, NULL));
}

void
bw_document_close_later (BwDocument *self, void (*func) (BwDocument *document))
{
  self->close = func;
}

void
bw_document_on_jobs_changed (BwDocument *self, guint position, guint removed)
{
  g_autoptr (BwDocument) held = g_object_ref (self);

  /* These come first, so that a close waits for them. */
  if (removed > 0)
    take_turns (self);
  if (removed > 0 && self->needs_check)
    bw_document_check_file (self);

  void (*close) (BwDocument * document) = removed > 0 ? self->close : NULL;

  if (close)
    self->close = NULL;
  if (close && !self->has_ended)
    close (self);
  g_object_notify (G_OBJECT (self), "busy");
}

void
bw_document_notice (BwDocument *self, const char *text)
{
  g_signal_emit_by_name (self, "notice", text);
}

gboolean
bw_document_is_asking (BwDocument *self)
{
  return self->questions > 0;
}

static Waiting *
start_waiting (BwDocument *self, Waiting waiting)
{
  self->questions++;
  self->close = NULL;
  waiting.document = g_object_ref (self);
  return g_memdup2 (&waiting, sizeof waiting);
}

static void
on_answered (const char *id, gpointer data)
{
  g_autofree Waiting *waiting = data;
  g_autoptr (BwDocument) self = waiting->document;

  self->questions--;
  if (waiting->answered)
    waiting->answered (self->has_ended ? waiting->cancel : id, waiting->data);
}

void
bw_document_ask (BwDocument *self, BwQuestion question)
{
  question.data = start_waiting (
      self, (Waiting){ NULL, question.answered, question.responses[0].id, .data = question.data });
  question.answered = on_answered;
  if (self->has_ended)
    on_answered (NULL, question.data);
  else
    g_signal_emit_by_name (self, "ask", &question);
}

void
bw_document_tell (BwDocument *self, const char *heading, const char *body)
{
  bw_document_ask (self, (BwQuestion){ heading, body, { { "close", _ ("_Close") } } });
}

static void
on_chosen (GFile *file, gpointer data)
{
  g_autofree Waiting *waiting = data;
  g_autoptr (BwDocument) self = waiting->document;

  self->questions--;
  waiting->chosen (self->has_ended ? NULL : file, waiting->data);
}

void
bw_document_choose_file (BwDocument *self, BwFileRequest request)
{
  GFile *own = self->store.file;
  /* The portal's folder for a granted file is no place to start in. */
  g_autoptr (GFile) folder =
      own && !self->is_missing && !bw_file_is_portal_grant (own) ? g_file_get_parent (own) : NULL;

  request.folder = folder;
  request.data = start_waiting (self, (Waiting){ .chosen = request.chosen, .data = request.data });
  request.chosen = on_chosen;
  if (self->has_ended)
    on_chosen (NULL, request.data);
  else
    g_signal_emit_by_name (self, "choose-file", &request);
}
