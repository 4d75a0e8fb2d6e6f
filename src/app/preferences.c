#include "app/preferences.h"

#include "config.h"

#define MIN_WINDOW_SIDE 200
#define MAX_WINDOW_SIDE 16384

/* GSettings aborts on a schema or key that it lacks and on a type that it does not expect, and the
 * installed schema may be another version's. So every access is checked here first. */
typedef struct {
  GSettingsSchema *schema; /* both NULL when it is not installed */
  GSettings *settings;
} Store;

static void
store_clear (Store *store)
{
  g_clear_object (&store->settings);
  g_clear_pointer (&store->schema, g_settings_schema_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Store, store_clear)

static Store
store_open (void)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  Store store = { 0 };

  if (source != NULL)
    store.schema = g_settings_schema_source_lookup (source, APP_ID, TRUE);
  if (store.schema != NULL)
    store.settings = g_settings_new_full (store.schema, NULL, APP_PATH "/");
  return store;
}

/* Returns (transfer full) the key, or NULL unless there is one of @type. */
static GSettingsSchemaKey *
find_key (const Store *store, const char *name, const GVariantType *type)
{
  g_autoptr (GSettingsSchemaKey) key = NULL;

  if (store->schema == NULL || !g_settings_schema_has_key (store->schema, name))
    return NULL;

  key = g_settings_schema_get_key (store->schema, name);
  if (!g_variant_type_equal (g_settings_schema_key_get_value_type (key), type))
    return NULL;
  return g_steal_pointer (&key);
}

/* Returns (transfer full) the value, or NULL. */
static GVariant *
load (const Store *store, const char *name, const GVariantType *type)
{
  g_autoptr (GSettingsSchemaKey) key = find_key (store, name, type);

  return key != NULL ? g_settings_get_value (store->settings, name) : NULL;
}

static bool
load_flag (const Store *store, const char *name, bool fallback)
{
  g_autoptr (GVariant) value = load (store, name, G_VARIANT_TYPE_BOOLEAN);

  return value != NULL ? g_variant_get_boolean (value) : fallback;
}

static int32_t
load_length (const Store *store, const char *name, int32_t fallback)
{
  g_autoptr (GVariant) value = load (store, name, G_VARIANT_TYPE_INT32);
  const int32_t length = value != NULL ? g_variant_get_int32 (value) : fallback;

  return length >= MIN_WINDOW_SIDE && length <= MAX_WINDOW_SIDE ? length : fallback;
}

/* The default of every table of choices is its first row. */
static uint32_t
load_choice (const Store *store, const char *name, const TrominoChoices *choices)
{
  g_autoptr (GVariant) value = load (store, name, G_VARIANT_TYPE_STRING);
  uint32_t index = 0;

  if (value != NULL)
    tromino_choices_parse (choices, g_variant_get_string (value, NULL), name, &index, NULL);
  return index;
}

TrominoPreferences
tromino_preferences_load (void)
{
  g_auto (Store) store = store_open ();

  return (TrominoPreferences){
    .width = load_length (&store, "window-width", 1240),
    .height = load_length (&store, "window-height", 830),
    .maximized = load_flag (&store, "window-maximized", false),
    .show_sidebar = load_flag (&store, "show-sidebar", true),
    .show_pane = load_flag (&store, "show-pane", true),
    .style = load_choice (&store, "style", &tromino_styles),
    .labels = load_choice (&store, "labels", &tromino_labels),
    .axes = load_choice (&store, "axes", &tromino_axes),
    .guides = load_flag (&store, "guides", true),
    .theme = load_choice (&store, "theme", &tromino_themes),
  };
}

static void
save (const Store *store, const char *name, GVariant *floating)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (floating);
  g_autoptr (GSettingsSchemaKey) key = find_key (store, name, g_variant_get_type (value));
  g_autoptr (GVariant) stored = load (store, name, g_variant_get_type (value));

  if (key != NULL && g_settings_schema_key_range_check (key, value) &&
      !g_variant_equal (value, stored))
    g_settings_set_value (store->settings, name, value);
}

static void
save_choice (const Store *store, const char *name, const TrominoChoices *choices, uint32_t index)
{
  save (store, name, g_variant_new_string (tromino_choices_name (choices, index)));
}

void
tromino_preferences_save (const TrominoPreferences *preferences)
{
  g_auto (Store) store = store_open ();

  save (&store, "window-width", g_variant_new_int32 (preferences->width));
  save (&store, "window-height", g_variant_new_int32 (preferences->height));
  save (&store, "window-maximized", g_variant_new_boolean (preferences->maximized));
  save (&store, "show-sidebar", g_variant_new_boolean (preferences->show_sidebar));
  save (&store, "show-pane", g_variant_new_boolean (preferences->show_pane));
  save_choice (&store, "style", &tromino_styles, preferences->style);
  save_choice (&store, "labels", &tromino_labels, preferences->labels);
  save_choice (&store, "axes", &tromino_axes, preferences->axes);
  save (&store, "guides", g_variant_new_boolean (preferences->guides));
  save_choice (&store, "theme", &tromino_themes, preferences->theme);
}
