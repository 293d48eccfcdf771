/* One cell of a box level. The low three bits hold its state, and the high five hold marks for path
 * finding. The marks are 0 except while a search such as walk.c uses them. */
#pragma once

#include <glib.h>

typedef guint8 BwBlock;

/* A name that ends in 1 is that piece on a slot. The values are chosen so that the functions below
 * can test single bits. */
typedef enum
{
  BW_LAND,
  BW_SLOT,
  BW_WALL,
  BW_BRICK,
  BW_BOX0,
  BW_BOX1,
  BW_MAN0,
  BW_MAN1,
  BW_N_STATES
} BwState;

enum
{
  BW_STATE_BITS = 3,
  BW_STATE_MASK = 7,
  BW_MAX_MARK = 31
};

/* Static strings: the pen's Chinese name, which is the same in every locale, and a translated
 * label. */
const char *bw_block_pen_name (BwBlock block);
const char *bw_block_label (BwBlock block);
char bw_block_to_char (BwBlock block);
/* Leaves `block` alone and returns FALSE unless `character` is one of .bxa's eight. */
gboolean bw_block_from_char (char character, BwBlock *block);
/* What `cell` becomes when it is painted with `pen`. A box or a man that is painted on a slot keeps
 * the slot; the rules call this auto slot correction. */
BwBlock bw_block_update (BwBlock cell, BwBlock pen);
void bw_block_clean_all_marks (BwBlock *blocks, gsize count);

static inline BwState
bw_block_state (BwBlock block)
{
  return (BwState) (block & BW_STATE_MASK);
}

/* Whether the block has no marks. */
static inline gboolean
bw_block_is_ok (BwBlock block)
{
  return block <= BW_MAN1;
}

static inline gboolean
bw_block_is_slot (BwBlock block)
{
  return (block & 1) && bw_block_state (block) != BW_BRICK;
}

/* Land or an empty Slot: a cell that the man or a box can enter. */
static inline gboolean
bw_block_is_blank (BwBlock block)
{
  return (block & 6) == BW_LAND;
}

/* Wall or Brick. */
static inline gboolean
bw_block_is_solid (BwBlock block)
{
  return (block & 6) == BW_WALL;
}

static inline gboolean
bw_block_is_box (BwBlock block)
{
  return (block & 6) == BW_BOX0;
}

static inline gboolean
bw_block_is_man (BwBlock block)
{
  return (block & 6) == BW_MAN0;
}

/* A box or the man. */
static inline gboolean
bw_block_is_piece (BwBlock block)
{
  return (block & 4) != 0;
}

static inline BwBlock
bw_block_man_in (BwBlock blank)
{
  return blank + BW_MAN0;
}

static inline BwBlock
bw_block_man_out (BwBlock man)
{
  return man - BW_MAN0;
}

static inline BwBlock
bw_block_box_in (BwBlock blank)
{
  return blank + BW_BOX0;
}

static inline BwBlock
bw_block_box_out (BwBlock box)
{
  return box - BW_BOX0;
}

/* The cell without its box or man. */
static inline BwBlock
bw_block_ground (BwBlock block)
{
  return bw_block_is_piece (block) ? block & 1 : bw_block_state (block);
}

static inline BwBlock
bw_block_mark (BwBlock block, guint mark)
{
  return (BwBlock) (bw_block_state (block) | mark << BW_STATE_BITS);
}

static inline guint
bw_block_mark_value (BwBlock block)
{
  return block >> BW_STATE_BITS;
}
