#include "base/colour.h"

#include <glib.h>
#include <math.h>
#include <string.h>

bool colour_parse(const char *text, Colour *colour) {
    const char *digits = text + (*text == '#');
    size_t length = strlen(digits);
    if ((length != 3 && length != 6) || strspn(digits, "0123456789abcdefABCDEF") != length)
        return false;
    uint8_t parts[3];
    size_t each = length / 3;
    for (size_t i = 0; i < 3; i++)
        parts[i] = (uint8_t)(16 * g_ascii_xdigit_value(digits[i * each]) +
                             g_ascii_xdigit_value(digits[i * each + each - 1]));
    *colour = (Colour){parts[0], parts[1], parts[2]};
    return true;
}

ColourCode colour_code(Colour colour) {
    ColourCode code;
    g_snprintf(code.text, sizeof code.text, "#%02x%02x%02x", colour.red, colour.green, colour.blue);
    return code;
}

bool colour_equal(Colour a, Colour b) {
    return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

bool colour_is_grey(Colour colour) {
    return colour.red == colour.green && colour.green == colour.blue;
}

static uint8_t mix(uint8_t first, uint8_t second, double share) {
    return (uint8_t)lround(first + (second - first) * share);
}

Colour colour_mix(Colour first, Colour second, double share) {
    return (Colour){mix(first.red, second.red, share), mix(first.green, second.green, share),
                    mix(first.blue, second.blue, share)};
}

double colour_lightness(Colour colour) {
    return (0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue) / 255;
}
