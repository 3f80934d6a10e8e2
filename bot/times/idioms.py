"""Ways of saying when that dateparser does not know, rewritten into ways that it does."""

import re

# For each language, patterns of whole words and what each becomes, in order. `night` marks an
# evening and the small hours after it, and `next` a weekday that is not today.
_IDIOMS = {
    "en": {
        r"([ap])\.m\.?": r"\1m",
        r"(\d+)([ap])": r"\1\2m",
        r"(?:an?|1) hour and a half": "90 minutes",
        r"(\d+) and a half hours": r"\1.5 hours",
        r"(?:a )?half(?: an)? hour": "30 minutes",
        r"tonight|tonite|this evening": "today night",
        r"(?:in the )?evening": "night",
        r"(?:in the )?afternoon": "pm",
        r"(?:in the )?morning": "am",
        r"(?:12 ?)?(?:noon|midday)": "12:00",
        r"(?:12 ?)?midnight": "24:00",
        r"tmrw?|tomorow|tommorr?ow": "tomorrow",
        r"weds": "wednesday",
        r"thurs?": "thursday",
        r"(mon|tues|wednes|thurs|fri|satur|sun)days": r"\1day",
        r"this|coming|every|at|o['’]? ?clock": "",
    },
    "pt": {
        r"daqui(?: [aà])?|dentro de": "em",
        r"(?:uma|1) hora e meia": "90 minutos",
        r"meia hora": "30 minutos",
        r"(?:ao )?meio[- ]dia": "12:00",
        r"(?:[aà] )?meia[- ]noite": "24:00",
        r"esta noite": "hoje night",
        r"(?:da|de|[aà]) noite": "night",
        r"(?:da|de|[aà]) tarde": "pm",
        r"d[ae] manh[aã]": "am",
        r"(\d+) ?hr?s": r"\1h",
        r"pr[oó]xim[oa]|que vem": "next",
        r"n[oa]|n?est[ae]|n?ess[ae]|tod[oa]|[aà]s|dia(?= \d)|(?<= )feira": "",
    },
    "es": {
        r"(?:una )?hora y media": "90 minutos",
        r"media hora": "30 minutos",
        r"(?:al? )?mediod[ií]a": "12:00",
        r"(?:a )?(?:la )?medianoche": "24:00",
        r"pasado ma[nñ]ana": "en 2 días",
        r"esta noche": "hoy night",
        r"(?:de|por|en) la noche": "night",
        r"(?:de la|por la|en la|esta) tarde|p\. ?m\.?": "pm",
        r"(?:de|por|en) la ma[nñ]ana|a\. ?m\.?": "am",
        r"(\d+) ?hr?s": r"\1h",
        r"(?<!\d )(?<!\d de )mar": "martes",
        r"pr[oó]ximo|que viene": "next",
        r"el|este|cada|a las?": "",
    },
    "fr": {
        r"une demi[- ]heure": "30 minutes",
        r"(?:une|1) heure et demie": "90 minutes",
        r"un quart d['’]heure": "15 minutes",
        r"ce soir": "aujourd'hui night",
        r"(?:du )?soir": "night",
        r"(?:de l['’]|cet )?apr[eè]s[- ]midi": "pm",
        r"(?:du )?matin": "am",
        r"midi": "12:00",
        r"minuit": "24:00",
        r"(?<!\d )mar": "mardi",
        r"prochain": "next",
        r"ce|chaque|[aà]": "",
    },
    "de": {
        r"einer halben stunde": "30 minuten",
        r"einer viertelstunde": "15 minuten",
        r"(?:anderthalb|eineinhalb) stunden": "90 minuten",
        r"am(?= [^\W\d]| \d+\.)|diesen|jeden|um|ab|den": "",
        r"(\w+(?:tag|woch))abend": r"\1 night",
        r"abends?|nachts?": "night",
        r"nachmittags?": "pm",
        r"morgens|vormittags?|fr[uü]h": "am",
        r"mitternacht": "24:00",
        r"(\d+) ?uhr (\d\d)": r"\1:\2",
        r"(?<![\d:.])(\d+) ?uhr": r"\1:00",
        r"uhr": "",
        r"n[aä]e?chste[nr]|kommende[nr]": "next",
    },
    "ru": {
        r"полчаса": "30 минут",
        r"полтора часа": "90 минут",
        r"вечера|вечером|ночи": "night",
        r"дн[её]м|(?<!через \d )дня": "pm",
        r"утра|утром": "am",
        r"полдень": "12:00",
        r"полночь": "24:00",
        r"в (\d\d?)[- ]([0-5]\d)": r"\1:\2",
        r"следующ\w+": "next",
        r"эт(?:у|от|о)|кажд\w+|во?(?! течение)": "",
    },
}


def rewritten(text: str, language: str) -> str:
    for idiom, plain in _IDIOMS.get(language, {}).items():
        text = " ".join(re.sub(rf"(?<![^\W\d])(?:{idiom})(?!\w)", plain, text).split())
    return text
