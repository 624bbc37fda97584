const ENGLISH = `a about after again against all also am an and any are as at be because been before being between both but
by can could did do does during each for from had has have he her here him his how i if in into is it its just may me more
most much must my new no not now of off on one only or other our out over said says she should since so some still such than
that the their them then there these they this those through to too under until up very was we were what when where which
while who why will with without would you your`;

const GERMAN = `aber alle allem allen aller alles als also am an auch auf aus bei beim bereits bin bis da dabei damit dann das
dass dem den denn der des die dies diese diesem diesen dieser dieses doch dort du durch ein eine einem einen einer eines er
es etwa etwas für ganz gegen geht gibt hab habe haben hat hatte hier ich ihm ihn ihr ihre ihrem ihren ihrer im immer in ins
ist jetzt kann kein keine keinen kommt können könnte laut machen macht man mehr mein meine mich mir mit muss müssen nach neu
neue neuen neuer neues nicht nichts noch nun nur ob oder ohne sagt schon sehr sei sein seine seinem seinen seiner seit sich
sie sind so soll sollen sollte sollten über um und uns unter viel viele vom von vor während wann war waren warum was wegen
weil weiter welche wenn wer werden wie wieder will wir wird wo wollen worden wurde wurden zu zum zur zwischen`;

const FRENCH = `a à après au aussi aux avant avec avoir bien ça ce cela ces cet cette chez comme comment contre dans de déjà
depuis des dès deux doit dont du elle elles en encore entre est et été être face faire fait faut il ils je la le les leur leurs
lors lui ma mais me mes moins mon ne ni nos notre nous nouveau nouveaux nouvel nouvelle nouvelles on ont ou où par pas pendant peut plus pour pourquoi
près qu quand que quel quelle quelles quels qui quoi sa sans se selon sera ses si son sont sous sur tous tout toute toutes très
un une va vers veut voici vos votre vous`;

const SPANISH = `a al ante antes aquí así aún cada como cómo con contra cual cuál cuando cuándo de del desde dice donde dónde dos
durante e el él ella ellos en entre era es esa ese eso esta está están estas este esto estos fue fueron ha hace hacia han hasta
hay la las le les lo los más me mi muy ni no nos nueva nuevas nuevo nuevos o otra otro para pero por porque puede que qué quien quién
se según ser será si sí sido sin sobre son su sus también tiene toda todas todo todos tras un una uno unos y ya`;

/** Function words of the four languages. One list serves all, as a story's language is often undeclared. */
export const STOP_WORDS: string[] = [ENGLISH, GERMAN, FRENCH, SPANISH].flatMap((words) => words.split(/\s+/));
