/* Reads a collection from a file of any format. */
#pragma once

#include "formats/format.h"
#include "formats/text/encoding.h"

/* All zero means: find everything out. */
typedef struct
{
  const BwFormat *format;
  const char *encoding;
  BwProgress *progress;
} BwLoadOptions;

typedef struct
{
  BwCollection *collection; /* with at least one level */
  const BwFormat *format;
  BwEncoding encoding;  /* no name for a binary format */
  GPtrArray *warnings;  /* each names something that the reader left out */
  guint skipped;        /* damaged levels */
  gboolean is_web_page; /* whose text was read: it is no file of `format` */
  char *etag;           /* of a file */
} BwLoaded;

/* `name` is for messages, and its extension breaks ties between formats. `options` may be NULL. */
BwLoaded *bw_load_data (const char *data, gsize size, const char *name,
                        const BwLoadOptions *options, GError **error);
BwLoaded *bw_load_stream (GInputStream *stream, const char *name, const BwLoadOptions *options,
                          GError **error);
BwLoaded *bw_load_file (GFile *file, const char *name, const BwLoadOptions *options,
                        GError **error);
void bw_loaded_free (BwLoaded *loaded);

/* If not, the file holds more than the collection does, and replacing it loses that. */
static inline gboolean
bw_loaded_is_whole (const BwLoaded *loaded)
{
  return loaded->warnings->len == 0 && !loaded->is_web_page;
}

/* The first step of a load: replaces the buffer's bytes by their text, as bw_text_decode() does,
 * but refuses archives and pictures. `options` must not be NULL. The error names no file. */
gboolean bw_load_text (BwBuffer *buffer, const char *name, const BwLoadOptions *options,
                       BwEncoding *used, GError **error);

/* Reads to the end, within the limit for a file. The caller frees the data, also after an error. */
gboolean bw_buffer_read (BwBuffer *buffer, GInputStream *stream, GCancellable *cancellable,
                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwLoaded, bw_loaded_free)
