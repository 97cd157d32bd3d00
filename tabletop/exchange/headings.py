"""What designers call their columns."""

import re
from collections.abc import Iterable
from typing import Final

from tabletop.exchange.card_names import fold

# For each meaning, the likelier words first.
WORDS: Final = {
    meaning: [fold(word) for word in words.split(",")]
    for meaning, words in {
        "name": "name,card name,cardname,title,card title,card,nom,nome,nombre,naam,navn,namn,nazwa,nimi,"
        "titre,"
        "titel,titolo,título,karte,carte,carta,kartenname,название,имя,名前,名称,カード名,이름",
        "copies": "copies,qty,quantity,count,card count,amount,number of copies,num,anzahl,menge,quantité,"
        "qté,# of copies,# copies,no. of copies,no of copies,num copies,number of cards,# of cards,"
        "cantidad,quantità,quantidade,aantal,antal,ilość,copias,copie,количество,枚数,数量",
        "text": "text,card text,rules text,rules,effect,description,ability,desc,body,texte,texto,testo,"
        "tekst,"
        "effet,effekt,efecto,effetto,beschreibung,descripción,descrizione,текст,описание,効果,描述",
        "kind": "kind,type,card type,category,class,suit,typ,tipo,тип,種類,类型",
        "cost": "cost,mana,mana cost,price,energy,kosten,coût,coste,costo,custo,цена,コスト,费用",
        "back": "back picture file,back,card back,back image,back art,back picture,"
        "verso,dos,rückseite,reverso",
        "image": "picture file,image,art,artwork,picture,img,illustration,image path,art path,"
        "file,filename,bild,imagen,immagine",
        "color": "color,colour,farbe,couleur,colore,цвет",
        "deck": "deck,pile,stack,stapel,mazo,mazzo",
        "id": "id,card id,key",
    }.items()
}
_KNOWN: Final = {word for words in WORDS.values() for word in words} | {"path", "value"}


def heading_key(heading: str) -> str:
    return fold(heading.replace("_", " ").rstrip(":. "))


def bare_key(heading: str) -> str:
    """Without a remark, as in `Qty (total)`."""
    return heading_key(re.sub(r"\([^()]*\)$", "", heading))


def heading_score(cells: Iterable[str]) -> int:
    """1 may be chance, since a title or a card's cell can be `Deck` or `Energy`. More is seldom so."""
    keys = {bare_key(cell) for cell in cells if 0 < len(cell) < 40} & _KNOWN
    return len(keys) + bool(keys & {"name", "card name", "cardname"})
