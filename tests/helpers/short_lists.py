"""A class's twenty or so words, in five languages."""

SHORT_LISTS = {
    "spanish": """sueño señor niños otoño dueño baños leñas cañón perro gatos libro playa verde
        negro campo noche niña piña casa mañana""",
    "turkish": """çiçek şeker kitap kalem deniz güneş bulut yıldız balık köpek tavuk çocuk ışık
        ağaç elma isim çilek incir limon kızıl""",
    "russian": """книга школа город слово время земля песня птица рыбак ветер берег трава огонь
        весна зебра чашка щенок съезд юноша фильм""",
    "hebrew": """שולחן מחברת תלמיד ילדים משפחה חברים ספרים כלבים חתולה פרחים גלידה עוגיה
        אריות צהריים שמיים מנורה תמונה זברות שלום בוקר""",
    "arabic": """مدرسة طاولة حديقة سيارة نافذة مكتبة تفاحة زرافة فراشة طائرة جزيرة سفينة
        مدينة حقيبة صديقة عصفور كتاب قلوب شمعة مفتاح""",
}


def pasted(language):
    return "\n".join(SHORT_LISTS[language].split())
