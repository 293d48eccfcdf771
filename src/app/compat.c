#include "app/compat.h"

#include "app/file-filters.h"
#include "app/look.h"

#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog Alert;
#define ALERT(function) adw_alert_dialog_##function
#else
typedef AdwMessageDialog Alert;
#define ALERT(function) adw_message_dialog_##function
#endif

typedef struct
{
  BwResponseFunc answered;
  BwFileFunc chosen;
  gpointer data;
  BwFileAction action;
} Callback;

static Callback *
callback_new (Callback callback)
{
  return g_memdup2 (&callback, sizeof callback);
}

static void
on_response (Alert *alert, const char *answer, Callback *waiting)
{
  g_autofree Callback *callback = waiting;

  g_signal_handlers_disconnect_by_data (alert, callback);
  callback->answered (answer, callback->data);
}

void
bw_ask (GtkWindow *parent, const BwQuestion *question, GtkWidget *child)
{
  static const AdwResponseAppearance looks[] = { ADW_RESPONSE_DEFAULT, ADW_RESPONSE_SUGGESTED,
                                                 ADW_RESPONSE_DESTRUCTIVE };
#if ADW_CHECK_VERSION(1, 5, 0)
  Alert *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (question->heading, question->body));
#else
  Alert *alert =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, question->heading, question->body));
#endif

  ALERT (set_extra_child) (alert, child);
  ALERT (set_close_response) (alert, question->responses[0].id);
  for (gsize i = 0; i < G_N_ELEMENTS (question->responses) && question->responses[i].id; i++)
    {
      const BwResponse *answer = &question->responses[i];

      ALERT (add_response) (alert, answer->id, answer->label);
      ALERT (set_response_appearance) (alert, answer->id, looks[answer->style]);
      if (i == 0 || answer->style == BW_SUGGESTED)
        ALERT (set_default_response) (alert, answer->id);
    }
  if (question->answered)
    g_signal_connect (alert, "response", G_CALLBACK (on_response),
                      callback_new ((Callback){ question->answered, .data = question->data }));
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (parent));
#else
  bw_keep_clicks (GTK_WIDGET (alert));
  gtk_window_present (GTK_WINDOW (alert));
#endif
}

/* libadwaita gives the search entry no accessible name. */
static void
name_search_entry (GtkWidget *widget, const char *name)
{
  if (GTK_IS_SEARCH_ENTRY (widget))
    bw_set_accessible_name (widget, name);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    name_search_entry (child, name);
}

void
bw_present_preferences (GtkWindow *parent, AdwPreferencesPage *page)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  AdwDialog *dialog = adw_preferences_dialog_new ();

  adw_preferences_dialog_add (ADW_PREFERENCES_DIALOG (dialog), page);
  adw_dialog_present (dialog, GTK_WIDGET (parent));
#else
  GtkWidget *dialog =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "transient-for", parent, "destroy-with-parent",
                    TRUE, "search-enabled", FALSE, "default-width",
                    MIN (520, gtk_widget_get_width (GTK_WIDGET (parent))), "default-height",
                    MIN (720, gtk_widget_get_height (GTK_WIDGET (parent))), NULL);

  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (dialog), page);
  bw_keep_clicks (dialog);
  gtk_window_present (GTK_WINDOW (dialog));
#endif
  name_search_entry (GTK_WIDGET (dialog), adw_preferences_page_get_title (page));
}

void
bw_close_preferences (GtkWidget *inside)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (inside, ADW_TYPE_DIALOG)));
#else
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (inside)));
#endif
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autofree Callback *callback = data;
  g_autoptr (GFile) file =
      (callback->action == BW_CHOOSE_TO_SAVE ? gtk_file_dialog_save_finish
       : callback->action == BW_CHOOSE_FOLDER
           ? gtk_file_dialog_select_folder_finish
           : gtk_file_dialog_open_finish) (GTK_FILE_DIALOG (dialog), result, NULL);

  callback->chosen (file, callback->data);
}

void
bw_choose_file (GtkWindow *parent, const BwFileRequest *request)
{
  g_autoptr (GListModel) filters = bw_file_filters_new (request);
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  Callback *callback =
      callback_new ((Callback){ NULL, request->chosen, request->data, request->action });

  gtk_file_dialog_set_title (dialog, request->title);
  gtk_file_dialog_set_filters (dialog, g_list_model_get_n_items (filters) > 0 ? filters : NULL);
  gtk_file_dialog_set_initial_name (dialog, request->name);
  gtk_file_dialog_set_initial_folder (dialog, request->folder);
  if (request->action != BW_CHOOSE_TO_SAVE && request->action != BW_CHOOSE_FOLDER)
    gtk_file_dialog_open (dialog, parent, NULL, on_file_chosen, callback);
  else if (request->action == BW_CHOOSE_TO_SAVE)
    gtk_file_dialog_save (dialog, parent, NULL, on_file_chosen, callback);
  else
    gtk_file_dialog_select_folder (dialog, parent, NULL, on_file_chosen, callback);
}

#else

static void
on_file_response (GtkFileChooserNative *native, int response, Callback *waiting)
{
  g_autofree Callback *callback = waiting;
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (native))
                               : NULL;

  g_object_unref (native);
  callback->chosen (file, callback->data);
}

void
bw_choose_file (GtkWindow *parent, const BwFileRequest *request)
{
  g_autoptr (GListModel) filters = bw_file_filters_new (request);
  const GtkFileChooserAction actions[] = { GTK_FILE_CHOOSER_ACTION_OPEN,
                                           GTK_FILE_CHOOSER_ACTION_SAVE,
                                           GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                           GTK_FILE_CHOOSER_ACTION_OPEN,
                                           GTK_FILE_CHOOSER_ACTION_OPEN };
  GtkFileChooserNative *native =
      gtk_file_chooser_native_new (request->title, parent, actions[request->action], NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (chooser, filter);
    }
  if (request->folder)
    gtk_file_chooser_set_current_folder (chooser, request->folder, NULL);
  if (request->name)
    gtk_file_chooser_set_current_name (chooser, request->name);
  g_signal_connect (native, "response", G_CALLBACK (on_file_response),
                    callback_new ((Callback){ .chosen = request->chosen, request->data }));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (native));
}

#endif

void
bw_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

#if GTK_CHECK_VERSION(4, 12, 0)
static gboolean
name_menu_item (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer unused)
{
  GtkAccessible *item = g_value_get_object (values);
  g_autofree char *text = NULL;
  g_autofree char *name = NULL;

  if (!g_str_equal (G_OBJECT_TYPE_NAME (item), "GtkModelButton"))
    return TRUE;
  g_object_get (item, "text", &text, NULL);

  g_autofree char *markup = g_markup_escape_text (text ? text : "", -1);

  if (pango_parse_markup (markup, -1, '_', NULL, &name, NULL, NULL) && *name)
    {
      gtk_accessible_reset_relation (item, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (item, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    }
  return TRUE;
}
#endif

void
bw_name_menu_items (void)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  g_autoptr (GTypeClass) widgets = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widgets)), 0,
                              name_menu_item, NULL, NULL);
#endif
}
