#include "app/choice-list.h"

void
tromino_combo_row_set_choices (AdwComboRow *row, const TrominoChoices *choices)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (uint32_t i = 0; i < choices->length; i++)
    gtk_string_list_append (labels, tromino_choices_label (choices, i));
  adw_combo_row_set_model (row, G_LIST_MODEL (labels));
}

void
tromino_menu_append_choice (GMenu *menu, const char *action, const TrominoChoices *choices,
                            uint32_t index)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (tromino_choices_label (choices, index), NULL);

  g_menu_item_set_action_and_target (item, action, "s", tromino_choices_name (choices, index));
  g_menu_append_item (menu, item);
}
