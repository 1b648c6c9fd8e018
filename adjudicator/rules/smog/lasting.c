#include "rules/smog/lasting.h"

bool smog_is_to_resolve(const struct marker *marker, seat_id seat)
{
    return marker->cause == seat && (marker->corrosion || smog_is_spell(marker->effect));
}

const struct marker *smog_effect_to_resolve(const struct view *view, seat_id seat,
                                            struct effect_sought sought)
{
    const struct smog *smog = smog_state(view);

    for (int i = 0; i < smog->marker_count; i++) {
        const struct marker *marker = &smog->markers[i];

        if (smog_is_to_resolve(marker, seat) && (!sought.on || marker->on == sought.on) &&
            (!sought.corrosion || marker->corrosion) && smog_fits(view, marker->card, sought.spell))
            return marker;
    }
    return NULL;
}
