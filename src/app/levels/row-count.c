#include "app/levels/row-count.h"

typedef struct
{
  guint count;
} BwRowCountPrivate;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_TYPE_WITH_CODE (BwRowCount, bw_row_count, G_TYPE_OBJECT,
                         G_ADD_PRIVATE (BwRowCount)
                             G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  const BwRowCountPrivate *own = bw_row_count_get_instance_private (BW_ROW_COUNT (model));

  return own->count;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

void
bw_row_count_set (BwRowCount *self, guint count, guint kept)
{
  BwRowCountPrivate *own = bw_row_count_get_instance_private (self);
  guint old = own->count;

  own->count = count;
  g_list_model_items_changed (G_LIST_MODEL (self), kept, old - kept, count - kept);
}

static void
bw_row_count_class_init (BwRowCountClass *klass)
{
}

static void
bw_row_count_init (BwRowCount *self)
{
}
