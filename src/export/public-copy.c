#include "export/public-copy.h"

#include <glib/gi18n-lib.h>

#include "boxes/tidy.h"
#include "core/kind.h"

static void
count_level (BwLevelTally *tally, guint index)
{
  if (tally->count++ == 0)
    tally->first = index;
}

static gboolean
enclose (BwLevel *draft)
{
  BwPoint shift = { 0 };
  BwRecord record = draft->record;
  g_autoptr (BwMap) map =
      draft->kind == &bw_box_kind ? bw_map_close_open_edge (draft->map, &shift) : NULL;

  if (!map)
    return FALSE;
  bw_level_set_shifted_map (draft, map, shift);
  /* It is the same puzzle, so a file's solved flag still holds. */
  draft->record = record;
  return TRUE;
}

static void
collect_merged_symbols (BwPublicCopy *self, BwTexts *texts)
{
  g_auto (GStrv) symbols = bw_texts_take_merged_symbols (texts);

  for (char **symbol = symbols; symbol && *symbol; symbol++)
    if (!g_ptr_array_find_with_equal_func (self->merged_symbols, *symbol, g_str_equal, NULL))
      g_ptr_array_add (self->merged_symbols, g_strdup (*symbol));
}

BwPublicCopy
bw_public_copy_make (const BwCollection *levels, const BwExportChoice *choice)
{
  BwPublicCopy self = { .merged_symbols = g_ptr_array_new_with_free_func (g_free) };
  gboolean is_project = choice->format == &bw_format_boxw;
  gboolean needs_walls =
      !choice->is_in_place && (choice->is_page || (choice->format && choice->format->needs_walls));
  g_autoptr (GPtrArray) drafts = bw_levels_new ();

  for (guint i = 0; i < bw_collection_size (levels); i++)
    {
      BwLevel *draft = bw_level_copy (bw_collection_get (levels, i));
      g_auto (BwTexts) unchanged = bw_texts_copy (&draft->texts);

      collect_merged_symbols (&self,
                              is_project || choice->is_in_place ? &unchanged : &draft->texts);
      if (needs_walls && enclose (draft))
        count_level (&self.enclosed, i);
      /* Stranded pieces trouble only other programs, and those do not read project files. */
      if (choice->format && !is_project && draft->kind->has_stranded (draft))
        count_level (&self.stranded, i);
      g_ptr_array_add (drafts, draft);
    }

  g_autoptr (BwCollection) whole = bw_collection_with_levels (levels, drafts);

  self.levels = bw_collection_strip (whole, bw_export_choice_strip (choice), &self.stripped);
  return self;
}

void
bw_public_copy_clear (BwPublicCopy *self)
{
  g_clear_pointer (&self->levels, bw_collection_unref);
  g_clear_pointer (&self->merged_symbols, g_ptr_array_unref);
}

static void add_sentence (GStrvBuilder *sentences, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_sentence (GStrvBuilder *sentences, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *sentence = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_strv_builder_add (sentences, sentence);
}

void
bw_public_copy_describe (const BwPublicCopy *self, const GArray *indices, GStrvBuilder *sentences)
{
  guint stale = self->stripped.stale_solutions;
  g_autoptr (GString) symbols = g_string_new (NULL);

  if (stale > 0)
    add_sentence (sentences,
                  ngettext ("%u solution that no longer solves its level is left out.",
                            "%u solutions that no longer solve their levels are left out.", stale),
                  stale);
  if (self->stripped.noted_solutions)
    g_strv_builder_add (sentences, _ ("Solutions that are written in the notes are left out."));
  for (guint i = 0; i < self->merged_symbols->len; i++)
    g_string_append_printf (symbols, "%s“%s”", i > 0 ? " " : "",
                            (const char *) self->merged_symbols->pdata[i]);
  if (symbols->len > 0)
    add_sentence (sentences,
                  _ ("These symbols of the imported file became plain cells, and are lost: %s"),
                  symbols->str);
  if (self->enclosed.count > 0)
    add_sentence (sentences,
                  ngettext ("%u level, number %u, is open to the edge, so it gets walls around "
                            "it. It plays as before.",
                            "%u levels, from number %u on, are open to the edge, so they get "
                            "walls around them. They play as before.",
                            self->enclosed.count),
                  self->enclosed.count, bw_indices_get (indices, self->enclosed.first) + 1);
  if (self->stranded.count > 0)
    add_sentence (sentences,
                  ngettext ("In %u level, number %u, a loose box or an empty slot is "
                            "stranded outside the play area.",
                            "In %u levels, from number %u on, a loose box or an empty "
                            "slot is stranded outside the play area.",
                            self->stranded.count),
                  self->stranded.count, bw_indices_get (indices, self->stranded.first) + 1);
}
