#include "umpire/instalment.h"

#include "formats/shape.h"
#include "idioms/failure.h"

#include <string.h>

const char *instalment_noun(const struct instalment *instalment)
{
    return instalment->in_campaign ? "campaign" : "league";
}

char *instalment_to_text(const struct instalment *instalment)
{
    return g_strdup_printf("%s %d of the %s %s", instalment->in_campaign ? "game" : "round",
                           instalment->number, instalment_noun(instalment), instalment->series);
}

static bool has_previous(const struct instalment *instalment)
{
    return instalment->in_campaign && instalment->number > 1;
}

struct value *instalment_summary(const struct instalment *instalment)
{
    if (!is_in_series(instalment))
        return value_null();

    struct value *value = value_map();
    value_put(value, "series", value_text(instalment->series));
    value_put(value, "in_campaign", value_bool(instalment->in_campaign));
    value_put(value, "number", value_int(instalment->number));
    return value;
}

struct value *instalment_write(const struct instalment *instalment)
{
    struct value *value = instalment_summary(instalment);

    if (is_in_series(instalment) && has_previous(instalment)) {
        value_put(value, "previous", value_bytes(&instalment->previous, sizeof(struct game_id)));
        value_put(value, "previous_file",
                  value_bytes(&instalment->previous_file, sizeof(struct digest)));
        value_put(value, "carried", value_bytes(&instalment->carried, sizeof(struct digest)));
    }
    return value;
}

static bool read_series(const struct value *value, struct instalment *instalment, GError **error)
{
    const struct value *name = value_need(value, "series", VALUE_TEXT, error);

    if (!name)
        return false;
    if (name->size == 0 || name->size > MAX_SERIES_NAME ||
        strspn(name->text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_") != name->size)
        return FAIL(error, "\"series\" is not the name of a league or a campaign");
    memcpy(instalment->series, name->text, name->size);
    return true;
}

bool instalment_read(const struct value *value, struct instalment *instalment, GError **error)
{
    *instalment = (struct instalment){0};
    if (!value || value->type == VALUE_NULL)
        return true;
    if (!read_series(value, instalment, error) ||
        !value_need_bool(value, "in_campaign", &instalment->in_campaign, error) ||
        !value_need_int(value, "number", 0, MAX_NUMBER, &instalment->number, error))
        return false;
    return !has_previous(instalment) ||
           (value_need_bytes(value, "previous", &instalment->previous, sizeof(struct game_id),
                             error) &&
            value_need_bytes(value, "previous_file", &instalment->previous_file,
                             sizeof(struct digest), error) &&
            value_need_bytes(value, "carried", &instalment->carried, sizeof(struct digest), error));
}
