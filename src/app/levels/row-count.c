#include "app/levels/row-count.h"

struct _BwRowCount
{
  GObject parent;
  guint count;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return BW_ROW_COUNT (model)->count;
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

G_DEFINE_FINAL_TYPE_WITH_CODE (BwRowCount, bw_row_count, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

void
bw_row_count_renew (BwRowCount *self, guint count)
{
  guint old = self->count;

  self->count = count;
  g_list_model_items_changed (G_LIST_MODEL (self), 0, old, count);
}

static void
bw_row_count_class_init (BwRowCountClass *klass)
{
}

static void
bw_row_count_init (BwRowCount *self)
{
}
