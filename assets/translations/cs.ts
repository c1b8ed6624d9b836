<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs">
<context>
    <name>Ubongo</name>
    <message>
        <source>That piece is not in this task. Use the bright ones.</source>
        <translation>Tenhle dílek do úkolu nepatří. Použij ty barevné.</translation>
    </message>
    <message>
        <source>Pick that piece up first, and then it will turn.</source>
        <translation>Nejdřív dílek zvedni, pak půjde otočit.</translation>
    </message>
    <message>
        <source>It fits here. Put it down, or try another place.</source>
        <translation>Sem se vejde. Polož ho, nebo zkus jiné místo.</translation>
    </message>
    <message>
        <source>Turn the piece until it fits, and put it down on the light area.</source>
        <translation>Otáčej dílkem, dokud nesedí, a polož ho na světlou plochu.</translation>
    </message>
    <message numerus="yes">
        <source>Drag the pieces onto the light area. Fill it {n} layers high.</source>
        <translation>
            <numerusform>Přetáhni dílky na světlou plochu. Zaplň ji v {n} vrstvě.</numerusform>
            <numerusform>Přetáhni dílky na světlou plochu. Zaplň ji ve {n} vrstvách.</numerusform>
            <numerusform>Přetáhni dílky na světlou plochu. Zaplň ji v {n} vrstvách.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>Smazat tabulku {name}?</translation>
    </message>
    <message>
        <source>the pieces {pieces} cannot fill that area</source>
        <translation>dílky {pieces} tuto plochu nezaplní</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Nepůjde to vrátit.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Ponechat</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Moje tabulky</translation>
    </message>
    <message>
        <source>Import a card</source>
        <translation>Načíst tabulku</translation>
    </message>
    <message>
        <source>Export the card</source>
        <translation>Uložit tabulku do souboru</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Uloženo jako {file}.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Tabulky</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>Další úkol</translation>
    </message>
    <message>
        <source>So far so good: this can be finished. Ask again for the next piece.</source>
        <translation>Zatím dobře: takhle to dostavět jde. Další nápověda ukáže dílek.</translation>
    </message>
    <message>
        <source>Take out the piece under the arrow.</source>
        <translation>Vyndej dílek pod šipkou.</translation>
    </message>
    <message>
        <source>This cannot be finished as it is. Ask again to see which piece must come out.</source>
        <translation>Takhle to dostavět nejde. Další nápověda ukáže, který dílek musí ven.</translation>
    </message>
    <message>
        <source>The piece under the arrow goes next. Ask again to have it turned.</source>
        <translation>Na řadě je dílek pod šipkou. Další nápověda ho otočí.</translation>
    </message>
    <message>
        <source>It is now turned the right way. Ask again to see where it goes.</source>
        <translation>Teď je otočený správně. Další nápověda ukáže, kam patří.</translation>
    </message>
    <message>
        <source>Drag it onto its see-through twin on the card.</source>
        <translation>Přetáhni ho na jeho průhledné dvojče na tabulce.</translation>
    </message>
    <message>
        <source>These pieces cannot fill this area at all.</source>
        <translation>Těmito dílky se tato plocha vůbec zaplnit nedá.</translation>
    </message>
    <message>
        <source>Pick a game. The latest is at the top.</source>
        <translation>Vyber hru. Poslední je nahoře.</translation>
    </message>
    <message>
        <source>If you keep it, Continue on the home screen brings it back.</source>
        <translation>Odloženou hru vrátí tlačítko Pokračovat na úvodní obrazovce.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Zůstat</translation>
    </message>
    <message>
        <source>Keep it for later</source>
        <translation>Odložit na později</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Ukončit</translation>
    </message>
    <message>
        <source>{name}, roll the die!</source>
        <translation>{name}, hoď kostkou!</translation>
    </message>
    <message>
        <source>{name} rolls the die</source>
        <translation>{name} hází kostkou</translation>
    </message>
    <message>
        <source>The first to solve wins the match.</source>
        <translation>Kdo vyřeší úkol první, vyhrává zápas.</translation>
    </message>
    <message>
        <source>One roll picks the task on everyone’s card.</source>
        <translation>Jeden hod určí úkol na všech tabulkách.</translation>
    </message>
    <message>
        <source>Second chance: {name}</source>
        <translation>Kolo druhé šance: {name}</translation>
    </message>
    <message>
        <source>Nobody has solved theirs, so the glass is turned once more. Your card is as you left it.</source>
        <translation>Nikdo úkol nevyřešil, a tak se hodiny otočí ještě jednou. Tvá tabulka zůstala, jak byla.</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Na řadě je {name}</translation>
    </message>
    <message>
        <source>Take the mouse. Your card shows when you turn the hourglass.</source>
        <translation>Vezmi si myš. Tabulka se ukáže, až otočíš přesýpací hodiny.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Další kolo</translation>
    </message>
    <message>
        <source>Final count</source>
        <translation>Konečné pořadí</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>Vyhrává {name}!</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation>Odejít ze zápasu?</translation>
    </message>
    <message>
        <source>Then the sand starts to run.</source>
        <translation>Pak se začne sypat písek.</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Připravit…</translation>
    </message>
    <message>
        <source>Everyone builds at once.</source>
        <translation>Všichni stavějí najednou.</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <translation>Otočit hodiny</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Odejít</translation>
    </message>
    <message>
        <source>Second chance</source>
        <translation>Kolo druhé šance</translation>
    </message>
    <message>
        <source>It’s a tie!</source>
        <translation>Nerozhodně!</translation>
    </message>
    <message>
        <source>The leaders play it off with one more card each.</source>
        <translation>O vítězi rozhodne rozstřel: každý z nejlepších dostane ještě jednu tabulku.</translation>
    </message>
    <message>
        <source>The play-off decided it.</source>
        <translation>Rozhodl rozstřel.</translation>
    </message>
    <message>
        <source>Well built, everyone.</source>
        <translation>Všem se to povedlo.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Hodit kostkou</translation>
    </message>
    <message>
        <source>Let it roll</source>
        <translation>Ať se kutálí</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Teď!</translation>
    </message>
    <message>
        <source>The sand ran out.</source>
        <translation>Písek se přesypal.</translation>
    </message>
    <message>
        <source>Play it off</source>
        <translation>Hrát rozstřel</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Hrát znovu</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Na úvod</translation>
    </message>
    <message>
        <source>Give up this turn</source>
        <translation>Vzdát tento tah</translation>
    </message>
    <message>
        <source>Really give up?</source>
        <translation>Opravdu vzdát?</translation>
    </message>
    <message>
        <source>Your build</source>
        <translation>Tvoje stavba</translation>
    </message>
    <message>
        <source>Try it without a hint next time.</source>
        <translation>Příště to zkus bez nápovědy.</translation>
    </message>
    <message>
        <source>You took {time}.</source>
        <translation>Tvůj čas: {time}.</translation>
    </message>
    <message>
        <source>Task of the day</source>
        <translation>Úkol dne</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trénink</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>Build it again</source>
        <translation>Postavit znovu</translation>
    </message>
    <message>
        <source>That is how it goes</source>
        <translation>Takhle se to dělá</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Vyřešeno!</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Uložit jako PDF</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Kreslím stránky…</translation>
    </message>
    <message>
        <source>Nine fresh cards</source>
        <translation>Devět nových tabulek</translation>
    </message>
    <message>
        <source>Their results and records go too. This cannot be undone.</source>
        <translation>Zmizí i všechny výsledky a rekordy. Nepůjde to vrátit.</translation>
    </message>
    <message>
        <source>Play a match or solve a task, and your times and records show here.</source>
        <translation>Zahraj si zápas nebo vyřeš úkol, a tady se objeví tvé časy a rekordy.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Přejmenovat</translation>
    </message>
    <message>
        <source>The results stay with the player.</source>
        <translation>Výsledky hráči zůstanou.</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>Odebrat hráče {name}?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Uložit jako CSV</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Zatím žádné výsledky</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Nejdřív napiš jméno.</translation>
    </message>
    <message>
        <source>Somebody else has that name already.</source>
        <translation>Toto jméno už má někdo jiný.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder}: the disk may be full, or the folder read-only. You can still play.</source>
        <translation>Do složky {folder} nejde nic uložit: disk je asi plný, nebo je složka jen ke čtení. Hrát se dá dál.</translation>
    </message>
    <message>
        <source>The file with your results was damaged. It is kept as {file}, and a new one is begun.</source>
        <translation>Soubor s výsledky byl poškozený. Zůstal uložený jako {file} a hra založila nový.</translation>
    </message>
    <message>
        <source>Your results are from a later version of the game, so this one leaves them alone and saves nothing.</source>
        <translation>Výsledky pocházejí z novější verze hry. Tato verze je nechá být a nic neukládá.</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record.</source>
        <translation>S nápovědou se rekord nepočítá.</translation>
    </message>
    <message>
        <source>New record: {result}!</source>
        <translation>Nový rekord: {result}!</translation>
    </message>
    <message>
        <source>Leave the run?</source>
        <translation>Odejít ze závodu?</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record. Ask again if you want one anyway.</source>
        <translation>S nápovědou se rekord nepočítá. Jestli ji přesto chceš, požádej znovu.</translation>
    </message>
    <message>
        <source>Time’s up: {result}</source>
        <translation>Čas vypršel: {result}</translation>
    </message>
    <message>
        <source>Finished in {result}</source>
        <translation>Hotovo za {result}</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Ještě jednou</translation>
    </message>
    <message>
        <source>Another run</source>
        <translation>Jiný závod</translation>
    </message>
    <message>
        <source>Now try to beat it.</source>
        <translation>Teď ho zkus překonat.</translation>
    </message>
    <message>
        <source>Solve a task to set your first record.</source>
        <translation>Vyřeš úkol a máš první rekord.</translation>
    </message>
    <message>
        <source>The old record was {result}.</source>
        <translation>Dosavadní rekord: {result}.</translation>
    </message>
    <message>
        <source>Your record is {result}.</source>
        <translation>Tvůj rekord: {result}.</translation>
    </message>
    <message>
        <source>Another card</source>
        <translation>Jiná tabulka</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Přestávka</translation>
    </message>
    <message>
        <source>The clock has stopped. Go on when you are ready.</source>
        <translation>Čas stojí. Pokračuj, až budeš chtít.</translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first. Click to skip.</source>
        <translation>Dívej se: nejnižší dílek jde první. Kliknutím přeskočíš.</translation>
    </message>
    <message>
        <source>Ubongo! Every piece fits. Click to go on.</source>
        <translation>Ubongo! Všechny dílky sedí. Klikni a jde se dál.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Nápověda</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Ukaž mi to</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Hrát dál</translation>
    </message>
    <message>
        <source>In a match you do the same against the hourglass, and the fastest win gems.</source>
        <translation>V zápase děláš totéž, jen se sype písek a nejrychlejší získají drahokamy.</translation>
    </message>
    <message>
        <source>The goal: fill the light area two layers high. First, click a bright piece to pick it up.</source>
        <translation>Cíl: zaplnit světlou plochu ve dvou vrstvách. Nejdřív kliknutím zvedni barevný dílek.</translation>
    </message>
    <message>
        <source>Spin it: roll the mouse wheel, or press the Q or E button on the right.</source>
        <translation>Otoč ho: zatoč kolečkem myši, nebo stiskni tlačítko Q či E vpravo.</translation>
    </message>
    <message>
        <source>Tip it over: drag with the right mouse button, or press the W, A, S or D button.</source>
        <translation>Překlop ho: táhni pravým tlačítkem myši, nebo stiskni tlačítko W, A, S či D.</translation>
    </message>
    <message>
        <source>Move it over the light area, and click to put it down.</source>
        <translation>Přesuň ho nad světlou plochu a kliknutím ho polož.</translation>
    </message>
    <message>
        <source>You can always change your mind. Lift it again, and put it on the table.</source>
        <translation>Vždycky si to můžeš rozmyslet. Zase ho zvedni a polož na stůl.</translation>
    </message>
    <message>
        <source>Drag the bare table to look from another side. The eye button brings you back.</source>
        <translation>Táhni za prázdný stůl a podíváš se z jiné strany. Tlačítko s okem tě vrátí.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Nauč se hrát</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Krok {step} z {steps}</translation>
    </message>
    <message>
        <source>Low pieces go first. Drag the piece under the arrow onto its see-through twin.</source>
        <translation>Nízké dílky jdou první. Přetáhni dílek pod šipkou na jeho průhledné dvojče.</translation>
    </message>
    <message>
        <source>Now the next one. The little maps on the right show the bottom and the top layer.</source>
        <translation>Teď další. Plánky vpravo ukazují spodní a horní vrstvu.</translation>
    </message>
    <message>
        <source>Turn the last piece yourself, until it matches its twin. It lands on top.</source>
        <translation>Poslední dílek otoč tak, aby vypadal jako jeho dvojče. Přijde navrch.</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>Přeskočit krok</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Hrát zápas</translation>
    </message>
    <message>
        <source>You are ready!</source>
        <translation>Už to umíš!</translation>
    </message>
    <message numerus="yes">
        <source>{n} choices of pieces fill it.</source>
        <translation>
            <numerusform>Zaplní ji {n} výběr dílků.</numerusform>
            <numerusform>Zaplní ji {n} výběry dílků.</numerusform>
            <numerusform>Zaplní ji {n} výběrů dílků.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing fits: no choice of pieces has exactly {cubes} cubes.</source>
        <translation>Nic nesedí: žádný výběr dílků nemá přesně tolik kostiček ({cubes}).</translation>
    </message>
    <message>
        <source>Nothing fits: one part stands alone, and no pieces have as many cubes as it.</source>
        <translation>Nic nesedí: jedna část stojí zvlášť a žádné dílky nemají tolik kostiček.</translation>
    </message>
    <message>
        <source>Nothing fits: there is a square that no piece can cover.</source>
        <translation>Nic nesedí: jedno políčko nepokryje žádný dílek.</translation>
    </message>
    <message>
        <source>Nothing fits: the cubes add up, but the shapes don’t.</source>
        <translation>Nic nesedí: počet kostiček souhlasí, ale tvary ne.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Hledám…</translation>
    </message>
    <message>
        <source>{name} is saved. Play or print it from My cards.</source>
        <translation>Tabulka {name} je uložená. Najdeš ji pod Moje tabulky.</translation>
    </message>
    <message>
        <source>Click or drag over the squares to draw an area.</source>
        <translation>Klikáním nebo tažením po políčkách nakresli plochu.</translation>
    </message>
    <message numerus="yes">
        <source>Rub out {n} squares.</source>
        <translation>
            <numerusform>Smaž {n} políčko.</numerusform>
            <numerusform>Smaž {n} políčka.</numerusform>
            <numerusform>Smaž {n} políček.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open an area</source>
        <translation>Otevřít plochu</translation>
    </message>
    <message>
        <source>That task is on your card already.</source>
        <translation>Tento úkol už na tabulce máš.</translation>
    </message>
    <message>
        <source>Your card is full. Save it, or click one of its tasks to take it off.</source>
        <translation>Tabulka je plná. Ulož ji, nebo kliknutím některý úkol odeber.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Your card has another area. Save it first, or click its tasks to take them off.</source>
        <translation>Tvá tabulka má jinou plochu. Ulož ji, nebo kliknutím její úkoly odeber.</translation>
    </message>
    <message>
        <source>It is on your card. Add more, or save the card.</source>
        <translation>Úkol je na tabulce. Přidej další, nebo tabulku ulož.</translation>
    </message>
    <message>
        <source>the area has no squares</source>
        <translation>plocha nemá žádná políčka</translation>
    </message>
    <message>
        <source>the area is {width} x {depth} squares, past the limit of {most} x {most}</source>
        <translation>plocha má {width} x {depth} políček, nejvíc smí mít {most} x {most}</translation>
    </message>
    <message>
        <source>{layers} layers are past the limit: use 1 to {most}</source>
        <translation>počet vrstev {layers} je mimo meze: použij 1 až {most}</translation>
    </message>
    <message>
        <source>{cubes} cubes to fill are past the limit of {most}</source>
        <translation>kostiček k zaplnění je {cubes}, nejvíc jich smí být {most}</translation>
    </message>
    <message>
        <source>the pieces&apos; cubes ({cubes}) do not match the cubes to fill ({room})</source>
        <translation>počet kostiček v dílcích ({cubes}) neodpovídá počtu k zaplnění ({room})</translation>
    </message>
    <message>
        <source>each of the die&apos;s six faces must lead to one task</source>
        <translation>každá ze šesti stěn kostky musí vést k jednomu úkolu</translation>
    </message>
    <message>
        <source>the tasks of a card must share one area</source>
        <translation>úkoly jedné tabulky musí mít stejnou plochu</translation>
    </message>
    <message>
        <source>a card holds one to six tasks</source>
        <translation>na tabulku se vejde jeden až šest úkolů</translation>
    </message>
    <message>
        <source>the code is empty</source>
        <translation>kód je prázdný</translation>
    </message>
    <message>
        <source>that is too long to be a task code</source>
        <translation>tohle je na kód úkolu příliš dlouhé</translation>
    </message>
    <message>
        <source>a task code never has {letter} in it</source>
        <translation>v kódu úkolu nikdy není {letter}</translation>
    </message>
    <message>
        <source>this code comes from a later version of the game</source>
        <translation>tento kód pochází z novější verze hry</translation>
    </message>
    <message>
        <source>this code has a slip in it: a letter is wrong, missing or one too many</source>
        <translation>v kódu je překlep: některý znak je špatně, chybí, nebo přebývá</translation>
    </message>
    <message>
        <source>{mark} cannot stand in a drawing: use # for a square and . for none</source>
        <translation>znak {mark} do nákresu nepatří: políčko je # a mezera .</translation>
    </message>
    <message>
        <source>there is no level {level}: the levels are 1 to 4</source>
        <translation>stupeň obtížnosti {level} neexistuje: stupně jsou 1 až 4</translation>
    </message>
    <message>
        <source>there is no strength {strength}: the strengths are 1 to 5</source>
        <translation>síla {strength} neexistuje: síly jsou 1 až 5</translation>
    </message>
    <message>
        <source>a match needs 2 to 4 seats, not {count}</source>
        <translation>zápas potřebuje 2 až 4 hráče, ne {count}</translation>
    </message>
    <message>
        <source>a match needs 3, 5 or 9 rounds, some sand, and the youngest at the table</source>
        <translation>zápas potřebuje 3, 5 nebo 9 kol, trochu písku a nejmladšího hráče u stolu</translation>
    </message>
    <message>
        <source>{count} pieces are past the limit of {most}</source>
        <translation>dílků je {count}, nejvíc jich smí být {most}</translation>
    </message>
    <message>
        <source>piece {name} has the unknown colour {colour}: use red, green, blue or yellow</source>
        <translation>dílek {name} má neznámou barvu {colour}: použij red, green, blue nebo yellow</translation>
    </message>
    <message>
        <source>piece {name} has no cubes</source>
        <translation>dílek {name} nemá žádné kostičky</translation>
    </message>
    <message>
        <source>piece {name} is past the limit of {most} cubes</source>
        <translation>dílek {name} má víc než {most} kostiček</translation>
    </message>
    <message>
        <source>piece {name} is in several parts: join its cubes face to face</source>
        <translation>dílek {name} je z několika částí: spoj jeho kostičky stěnami</translation>
    </message>
    <message>
        <source>the set has no pieces</source>
        <translation>sada nemá žádné dílky</translation>
    </message>
    <message>
        <source>the piece name {name} is repeated</source>
        <translation>název dílku {name} se opakuje</translation>
    </message>
    <message>
        <source>unknown piece {name}: the set has {known}</source>
        <translation>neznámý dílek {name}: v sadě je {known}</translation>
    </message>
    <message>
        <source>the search would pass the limit of 1 GiB of memory: try fewer pieces or squares</source>
        <translation>hledání by potřebovalo víc než 1 GiB paměti: zkus méně dílků nebo políček</translation>
    </message>
    <message>
        <source>Something went wrong, and it is not your fault. You can go on playing.</source>
        <translation>Něco se pokazilo, a tvoje vina to není. Můžeš hrát dál.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation>Podrobnosti jsou v souboru {file}.</translation>
    </message>
    <message>
        <source>The game needs OpenGL 3.2, and this computer does not offer it, not even in software. Update the graphics driver. On Debian or Ubuntu: sudo apt install libgl1-mesa-dri</source>
        <translation>Hra potřebuje OpenGL 3.2 a tento počítač ho nenabízí, ani softwarově. Aktualizuj ovladač grafiky. V Debianu nebo Ubuntu: sudo apt install libgl1-mesa-dri</translation>
    </message>
    <message>
        <source>it is past the limit of 64 KiB</source>
        <translation>má víc než povolených 64 KiB</translation>
    </message>
    <message>
        <source>line {line}: &apos;o&apos; may be a square or a gap here: write . for a gap</source>
        <translation>řádek {line}: &apos;o&apos; tu může být políčko i mezera: mezeru piš jako .</translation>
    </message>
    <message>
        <source>line {line} is indented unlike the others: start it with . if that is a gap</source>
        <translation>řádek {line} je odsazený jinak než ostatní: má-li začínat mezerou, napiš .</translation>
    </message>
    <message>
        <source>line {line}: the spaces may be gaps or only part the squares: write . for a gap, or no spaces</source>
        <translation>řádek {line}: mezery mohou být díry, nebo jen oddělovat políčka: díru piš jako . nebo mezery vynech</translation>
    </message>
    <message>
        <source>line {line} may be a title or a row: remove it, or draw it like the rest</source>
        <translation>řádek {line} může být nadpis i část plochy: smaž ho, nebo ho nakresli jako ostatní</translation>
    </message>
    <message>
        <source>line {line}: {mark} is neither a square (# x o 1) nor a gap (. - _ 0)</source>
        <translation>řádek {line}: {mark} není políčko (# x o 1) ani mezera (. - _ 0)</translation>
    </message>
    <message>
        <source>line {line}: the cell {cell} holds more than one mark</source>
        <translation>řádek {line}: v buňce {cell} je víc než jedna značka</translation>
    </message>
    <message>
        <source>unknown set {name}: use family, classic or the path of a file</source>
        <translation>neznámá sada {name}: použij family, classic nebo cestu k souboru</translation>
    </message>
    <message>
        <source>this card comes from a later version of the game</source>
        <translation>tato tabulka pochází z novější verze hry</translation>
    </message>
    <message>
        <source>{key} is missing</source>
        <translation>chybí {key}</translation>
    </message>
    <message>
        <source>{key} holds {value} where {form} belongs</source>
        <translation>v {key} je {value}, ale patří tam {form}</translation>
    </message>
    <message>
        <source>{name} cannot name a piece: use letters and digits, with no comma</source>
        <translation>{name} nemůže být název dílku: použij písmena a číslice, bez čárky</translation>
    </message>
    <message>
        <source>this is a picture, not a text file</source>
        <translation>je to obrázek, ne textový soubor</translation>
    </message>
    <message>
        <source>this is a workbook or an archive: save it as CSV or plain text</source>
        <translation>je to sešit nebo archiv: ulož ho jako CSV nebo prostý text</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>není to textový soubor</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>je prázdný</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>je to složka, ne soubor</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>takový soubor neexistuje</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>není to obyčejný soubor</translation>
    </message>
    <message>
        <source>it cannot be read ({why})</source>
        <translation>nejde přečíst ({why})</translation>
    </message>
    <message>
        <source>line {line} is not valid JSON ({why})</source>
        <translation>řádek {line} není platný JSON ({why})</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>JSON je vnořený příliš hluboko</translation>
    </message>
    <message>
        <source>a number in it is far too long</source>
        <translation>je v něm příliš dlouhé číslo</translation>
    </message>
    <message>
        <source>the key {key} is repeated</source>
        <translation>klíč {key} se opakuje</translation>
    </message>
    <message>
        <source>{file} is a folder</source>
        <translation>{file} je složka</translation>
    </message>
    <message>
        <source>{file} is there already: pick another name, or add --force</source>
        <translation>{file} už existuje: zvol jiný název, nebo přidej --force</translation>
    </message>
    <message>
        <source>{file} cannot be written ({why})</source>
        <translation>{file} nejde zapsat ({why})</translation>
    </message>
    <message>
        <source>there are no cards to print: make one in the workshop first</source>
        <translation>není co tisknout: nejdřív si v dílně vyrob tabulku</translation>
    </message>
    <message>
        <source>Ubongo cards</source>
        <translation>Tabulky Ubongo</translation>
    </message>
    <message>
        <source>This ruler must be 10 cm long. If it is not, print at 100 %.</source>
        <translation>Toto pravítko musí měřit 10 cm. Pokud neměří, tiskni ve 100 %.</translation>
    </message>
    <message>
        <source>card {card} does not fit on the page with cubes of {cube} mm</source>
        <translation>tabulka {card} se s kostičkami o hraně {cube} mm na stránku nevejde</translation>
    </message>
    <message>
        <source>Solutions for {card}</source>
        <translation>Řešení tabulky {card}</translation>
    </message>
    <message>
        <source>The layers, seen from above</source>
        <translation>Vrstvy při pohledu shora</translation>
    </message>
    <message>
        <source>Ubongo Desktop, an unofficial fan project</source>
        <translation>Ubongo Desktop, neoficiální fanouškovský projekt</translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <translation>
            <numerusform>{n} vrstva</numerusform>
            <numerusform>{n} vrstvy</numerusform>
            <numerusform>{n} vrstev</numerusform>
        </translation>
    </message>
    <message>
        <source>Play today’s task</source>
        <translation>Hrát dnešní úkol</translation>
    </message>
    <message>
        <source>Everyone gets the same one today. Solve one every day to keep your streak.</source>
        <translation>Dnes mají všichni stejný. Vyřeš každý den jeden a série poroste.</translation>
    </message>
    <message numerus="yes">
        <source>{n} days in a row</source>
        <translation>
            <numerusform>{n} den v řadě</numerusform>
            <numerusform>{n} dny v řadě</numerusform>
            <numerusform>{n} dní v řadě</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak!</source>
        <translation>Začni sérii!</translation>
    </message>
    <message>
        <source>Solved! A new one comes tomorrow, and the other levels have theirs.</source>
        <translation>Vyřešeno! Zítra přijde nový a ostatní stupně mají svůj vlastní.</translation>
    </message>
    <message>
        <source>A friend’s code</source>
        <translation>Kód od kamaráda</translation>
    </message>
    <message>
        <source>Pick a card, then one of its tasks. There is no clock, and hints are free.</source>
        <translation>Vyber tabulku a pak její úkol. Čas se neměří a nápovědy jsou zdarma.</translation>
    </message>
    <message>
        <source>Click a task to play it</source>
        <translation>Klikni na úkol a hraj</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Uložit</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Načíst</translation>
    </message>
    <message>
        <source>Play the code</source>
        <translation>Hrát podle kódu</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Tisk</translation>
    </message>
    <message>
        <source>No cards yet. Make one in the workshop.</source>
        <translation>Zatím žádné tabulky. Vyrob si nějakou v dílně.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Hoď</translation>
    </message>
    <message>
        <source>Everyone turns up a card of their own level. One roll of the die picks the task on every card.</source>
        <translation>Každý otočí tabulku svého stupně obtížnosti. Jeden hod kostkou určí úkol všem.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Stavěj</translation>
    </message>
    <message>
        <source>Fill the light area exactly two layers high with the task’s pieces: no gaps, and nothing sticking out.</source>
        <translation>Zaplň světlou plochu dílky z úkolu přesně ve dvou vrstvách: bez mezer a nic nesmí přečnívat.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Závoď</translation>
    </message>
    <message>
        <source>You build in turn, each with a full hourglass. If nobody solves their task, everyone gets a second chance.</source>
        <translation>Stavíte postupně, každý má celé přesýpací hodiny. Když neuspěje nikdo, přijde kolo druhé šance.</translation>
    </message>
    <message>
        <source>Win gems</source>
        <translation>Sbírej drahokamy</translation>
    </message>
    <message>
        <source>The fastest gets a sapphire, the second an amber. Everyone who solved also draws a gem from the bag.</source>
        <translation>Nejrychlejší bere z nabídky safír, druhý jantar. Každý, kdo úkol vyřešil, si ještě losuje ze sáčku.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Počítej</translation>
    </message>
    <message>
        <source>After nine rounds the most points win. A tie is played off: the first to solve one more card wins.</source>
        <translation>Po devíti kolech vyhrává, kdo má nejvíc bodů. Při shodě rozhodne rozstřel o jednu tabulku.</translation>
    </message>
    <message>
        <source>Low pieces first</source>
        <translation>Nízké dílky první</translation>
    </message>
    <message>
        <source>A piece sinks as low as it fits, even under an overhang. One for the top layer needs something under it.</source>
        <translation>Dílek klesne co nejníž, třeba i pod převis. Dílek do horní vrstvy potřebuje něco pod sebou.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Přesun</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again to drop it. Its ghost shows where it will land. Esc puts it back.</source>
        <translation>Dílek přetáhni, nebo na něj klikni a dalším kliknutím ho polož. Stín ukáže, kam dopadne. Esc ho vrátí.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Otočení</translation>
    </message>
    <message>
        <source>Roll the wheel, press Q or E, or click the buttons beside the table.</source>
        <translation>Zatoč kolečkem, stiskni Q nebo E, nebo klikni na tlačítka vedle stolu.</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Překlopení</translation>
    </message>
    <message>
        <source>Drag with the right button the way it should fall, press W, A, S or D, or click the buttons.</source>
        <translation>Táhni pravým tlačítkem tam, kam má spadnout, stiskni W, A, S nebo D, nebo klikni na tlačítka.</translation>
    </message>
    <message>
        <source>Look round</source>
        <translation>Pohled</translation>
    </message>
    <message>
        <source>Drag the bare table, or hold Shift and press the arrows. R resets the view.</source>
        <translation>Táhni za prázdný stůl, nebo drž Shift a mačkej šipky. R pohled vrátí.</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <translation>Bez myši</translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, Enter drops it, and Delete lays it on the table.</source>
        <translation>Číslice nebo mezerník dílek zvedne, šipky ho posunou, Enter položí a Delete odloží na stůl.</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>Další klávesy</translation>
    </message>
    <message>
        <source>Ctrl+Z undoes, Ctrl+Y redoes, C clears the card, H gives a hint, and Esc with an empty hand pauses.</source>
        <translation>Ctrl+Z vrátí tah, Ctrl+Y ho zopakuje, C uklidí tabulku, H napoví a Esc s prázdnou rukou hru přeruší.</translation>
    </message>
    <message>
        <source>Ubongo Desktop, version {version}</source>
        <translation>Ubongo Desktop, verze {version}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3.</source>
        <translation>Svobodný software pod licencí MIT. Používá Qt a PySide6 pod licencí LGPL verze 3.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak se hraje</translation>
    </message>
    <message>
        <source>F1 brings you here from anywhere, and Esc takes you back.</source>
        <translation>F1 tě sem přivede odkudkoli a Esc tě vrátí zpět.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Ovládání</translation>
    </message>
    <message>
        <source>About</source>
        <translation>O hře</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Ukaž mi jak</translation>
    </message>
    <message>
        <source>New here? It takes two minutes to learn.</source>
        <translation>Hraješ poprvé? Naučíš se to za dvě minuty.</translation>
    </message>
    <message>
        <source>Fill the shape before the sand runs out!</source>
        <translation>Zaplň plochu, než se přesype písek!</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Závod s časem</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Dílna</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Pokroky</translation>
    </message>
    <message>
        <source>Mean solving time over the days, in seconds</source>
        <translation>Průměrný čas řešení v průběhu dní, v sekundách</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Nastavení</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Teď ne</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Přestávka</translation>
    </message>
    <message>
        <source>Turn the piece</source>
        <translation>Otoč dílek</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Stůl</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Přesýpací hodiny</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Vrátit tah</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Zopakovat tah</translation>
    </message>
    <message>
        <source>Clear the card</source>
        <translation>Uklidit tabulku</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>Vrátit pohled</translation>
    </message>
    <message>
        <source>On pages of their own</source>
        <translation>Na zvláštních stránkách</translation>
    </message>
    <message>
        <source>Print cards</source>
        <translation>Tisk tabulek</translation>
    </message>
    <message>
        <source>Measure a cube of your pieces. Print at 100 %, and check the ruler on the page.</source>
        <translation>Změř kostičku svých dílků. Tiskni ve 100 % a zkontroluj pravítko na stránce.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papír</translation>
    </message>
    <message>
        <source>Edge of one cube</source>
        <translation>Hrana kostičky</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Hráč</translation>
    </message>
    <message numerus="yes">
        <source>tasks solved</source>
        <translation>
            <numerusform>vyřešený úkol</numerusform>
            <numerusform>vyřešené úkoly</numerusform>
            <numerusform>vyřešených úkolů</numerusform>
        </translation>
    </message>
    <message>
        <source>matches won</source>
        <translation>vyhrané zápasy</translation>
    </message>
    <message numerus="yes">
        <source>days in a row</source>
        <translation>
            <numerusform>den v řadě</numerusform>
            <numerusform>dny v řadě</numerusform>
            <numerusform>dní v řadě</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a player to see how they are getting on.</source>
        <translation>Vyber hráče a uvidíš, jak se mu daří.</translation>
    </message>
    <message>
        <source>Solve a task without a hint, and its time shows here.</source>
        <translation>Vyřeš úkol bez nápovědy a tady se objeví tvůj čas.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stupeň</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>A sapphire for 1st, an amber for 2nd, and a lucky draw for all who solved.</source>
        <translation>První bere safír, druhý jantar a každý úspěšný losuje ze sáčku.</translation>
    </message>
    <message>
        <source>First to finish: {name}</source>
        <translation>První v cíli: {name}</translation>
    </message>
    <message>
        <source>Ubongo!</source>
        <translation>Ubongo!</translation>
    </message>
    <message>
        <source>Time’s up! Who was fastest?</source>
        <translation>Čas vypršel! Kdo byl nejrychlejší?</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Přehrát znovu</translation>
    </message>
    <message>
        <source>Go on when everyone has seen it.</source>
        <translation>Pokračujte, až to všichni uvidí.</translation>
    </message>
    <message>
        <source>slowest</source>
        <translation>nejpomalejší</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>pomalé tempo</translation>
    </message>
    <message>
        <source>middling</source>
        <translation>střední tempo</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>rychlé tempo</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>nejrychlejší</translation>
    </message>
    <message>
        <source>Computer: {name} ({pace})</source>
        <translation>Počítač: {name} ({pace})</translation>
    </message>
    <message>
        <source>No lucky draws from the bag</source>
        <translation>Bez losování ze sáčku</translation>
    </message>
    <message>
        <source>Type your names and pick a level each. Under “Who plays”, the computer can join in.</source>
        <translation>Napište svá jména a vyberte si stupeň (1 je nejlehčí). Pod „Kdo hraje“ se může přidat i počítač.</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Drahokamy</translation>
    </message>
    <message>
        <source>Watch everyone build at once.</source>
        <translation>Dívejte se, jak všichni stavějí najednou.</translation>
    </message>
    <message>
        <source>Nobody solved this one</source>
        <translation>Tohle nevyřešil nikdo</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Přeskočit</translation>
    </message>
    <message>
        <source>Who was fastest?</source>
        <translation>Kdo byl nejrychlejší?</translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces to go. You can always lift one out again.</source>
        <translation>
            <numerusform>Zbývá {n} dílek. Kterýkoli můžeš zase vyndat.</numerusform>
            <numerusform>Zbývají {n} dílky. Kterýkoli můžeš zase vyndat.</numerusform>
            <numerusform>Zbývá {n} dílků. Kterýkoli můžeš zase vyndat.</numerusform>
        </translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. You still hold the piece: turn it, or try another place.</source>
        <translation>Přeškrtnuté kostičky se nevejdou. Dílek pořád držíš: otoč ho, nebo zkus jiné místo.</translation>
    </message>
    <message>
        <source>An effort under 15 is easy, and over 40 hard.</source>
        <translation>Námaha do 15 je lehká, nad 40 těžká.</translation>
    </message>
    <message>
        <source>The sapphire and the amber that nobody won go into the bag.</source>
        <translation>Safír a jantar, které nikdo nezískal, jdou do sáčku.</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Nevyřešeno</translation>
    </message>
    <message>
        <source>See a solution</source>
        <translation>Ukázat řešení</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation>Ztlumit (Ctrl+M)</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Méně pohybu</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Celá obrazovka (F11)</translation>
    </message>
    <message>
        <source>Change what you like. It takes effect at once.</source>
        <translation>Změň, co chceš. Platí to hned.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Hlasitost</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Zvuk</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animace</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Okno</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Podle systému</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nikdo</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Místo {number}</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Člověk</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Kdo hraje</translation>
    </message>
    <message>
        <source>Level (1 is easiest)</source>
        <translation>Stupeň obtížnosti</translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation>Nejmladší</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Začít zápas</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kdo bude hrát?</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Počet kol</translation>
    </message>
    <message>
        <source>A match needs two players. The computer can be one.</source>
        <translation>Zápas potřebuje dva hráče. Jedním může být počítač.</translation>
    </message>
    <message>
        <source>At least one player must be a person.</source>
        <translation>Aspoň jeden hráč musí být člověk.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Hra</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Domácí pravidla</translation>
    </message>
    <message>
        <source>Pick a run to start it. A card that is too hard can be set aside.</source>
        <translation>Vyber závod a hned začne. Příliš těžkou tabulku můžeš odložit.</translation>
    </message>
    <message>
        <source>As many as you can</source>
        <translation>Co nejvíc úkolů</translation>
    </message>
    <message>
        <source>As fast as you can</source>
        <translation>Co nejrychleji</translation>
    </message>
    <message>
        <source>Record: {result}</source>
        <translation>Rekord: {result}</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Zatím bez rekordu</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Piece out</source>
        <translation>Ubrat dílek</translation>
    </message>
    <message>
        <source>Piece in</source>
        <translation>Přidat dílek</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Rozumím</translation>
    </message>
    <message>
        <source>Lowest piece first. Drag the build to turn it round.</source>
        <translation>Nejnižší dílek jde první. Tažením stavbu otočíš.</translation>
    </message>
    <message>
        <source>The area: arrows move, Space draws</source>
        <translation>Plocha: šipky posouvají, mezerník kreslí</translation>
    </message>
    <message>
        <source>Choices of pieces</source>
        <translation>Výběry dílků</translation>
    </message>
    <message>
        <source>Pieces apart</source>
        <translation>Dílky od sebe</translation>
    </message>
    <message>
        <source>Previous solution</source>
        <translation>Předchozí řešení</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Další řešení</translation>
    </message>
    <message>
        <source>Add to card</source>
        <translation>Na tabulku</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Hrát</translation>
    </message>
    <message>
        <source>The card’s name</source>
        <translation>Název tabulky</translation>
    </message>
    <message>
        <source>Save card</source>
        <translation>Uložit tabulku</translation>
    </message>
    <message>
        <source>Draw an area on the squares. Pick what fills it, then play it or put it on a card.</source>
        <translation>Nakresli plochu. Vyber, čím se zaplní, a pak hraj, nebo dej úkol na tabulku.</translation>
    </message>
    <message>
        <source>Family set</source>
        <translation>Rodinná sada</translation>
    </message>
    <message>
        <source>Classic set</source>
        <translation>Klasická sada</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Vložit</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>Click to take it off the card</source>
        <translation>Kliknutím úkol z tabulky odebereš</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Vrstvy</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Dílky</translation>
    </message>
    <message>
        <source>My card</source>
        <translation>Moje tabulka</translation>
    </message>
    <message>
        <source>Your card has room for six tasks.</source>
        <translation>Na tabulku se vejde šest úkolů.</translation>
    </message>
    <message>
        <source>Task with {pieces}</source>
        <translation>Úkol s dílky {pieces}</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Námaha</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovat</translation>
    </message>
    <message>
        <source>Code for a friend:</source>
        <translation>Kód pro kamaráda:</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Zkopírováno</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Kostka</translation>
    </message>
    <message>
        <source>The die shows {face}</source>
        <translation>Na kostce je {face}</translation>
    </message>
    <message>
        <source>On display: {display} of each. In the bag: {bag}.</source>
        <translation>Nabídka: od každého {display}. Sáček: {bag}.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Bez času</translation>
    </message>
    <message>
        <source>layer {number}</source>
        <translation>vrstva {number}</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>dole</translation>
    </message>
    <message>
        <source>top</source>
        <translation>nahoře</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>uprostřed</translation>
    </message>
    <message>
        <source>drag or click</source>
        <translation>táhni či klikni</translation>
    </message>
    <message>
        <source>roll the wheel</source>
        <translation>kolečko myši</translation>
    </message>
    <message>
        <source>right-drag</source>
        <translation>pravé tlačítko</translation>
    </message>
    <message>
        <source>drag the table</source>
        <translation>táhni za stůl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>arrows, Enter</source>
        <translation>šipky, Enter</translation>
    </message>
    <message>
        <source>{time} behind the record</source>
        <translation>{time} za rekordem</translation>
    </message>
    <message>
        <source>Your first run sets the record.</source>
        <translation>První závod bude tvůj rekord.</translation>
    </message>
    <message>
        <source>You are past the record!</source>
        <translation>Rekord je překonaný!</translation>
    </message>
    <message>
        <source>Go and beat it!</source>
        <translation>Překonej ho!</translation>
    </message>
    <message>
        <source>{time} ahead of the record</source>
        <translation>{time} před rekordem</translation>
    </message>
    <message>
        <source>Tasks solved</source>
        <translation>Vyřešené úkoly</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Všechny soubory</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Stupeň {level}</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <translation>
            <numerusform>{n} bod</numerusform>
            <numerusform>{n} body</numerusform>
            <numerusform>{n} bodů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tasks</source>
        <translation>
            <numerusform>{n} úkol</numerusform>
            <numerusform>{n} úkoly</numerusform>
            <numerusform>{n} úkolů</numerusform>
        </translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Hráč {number}</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Kolo {number} z {rounds}</translation>
    </message>
    <message>
        <source>Fastest {count} tasks</source>
        <translation>Co nejrychleji {count} úkolů</translation>
    </message>
    <message>
        <source>This is an unofficial fan project. Ubongo 3D Family is a game by Grzegorz Rejchtman, and Ubongo is a trademark of its publisher, KOSMOS. Neither has any part in this program. Its cards, pictures, sounds and words are its own.</source>
        <translation>Toto je neoficiální fanouškovský projekt. Ubongo 3D Family je hra Grzegorze Rejchtmana a Ubongo je ochranná známka jejího vydavatele, společnosti KOSMOS. Ani jeden se na tomto programu nepodílí. Tabulky, obrázky, zvuky i texty má program vlastní.</translation>
    </message>
    <message>
        <source>ruby</source>
        <translation>rubín</translation>
    </message>
    <message>
        <source>sapphire</source>
        <translation>safír</translation>
    </message>
    <message>
        <source>emerald</source>
        <translation>smaragd</translation>
    </message>
    <message>
        <source>amber</source>
        <translation>jantar</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Základní tabulky</translation>
    </message>
    <message>
        <source>Endless cards</source>
        <translation>Nekonečné tabulky</translation>
    </message>
    <message>
        <source>Five pieces</source>
        <translation>Pět dílků</translation>
    </message>
    <message>
        <source>Three layers</source>
        <translation>Tři vrstvy</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <translation>Klasické dílky</translation>
    </message>
    <message>
        <source>Play-off</source>
        <translation>Rozstřel</translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes</source>
        <translation>
            <numerusform>{n} minuta</numerusform>
            <numerusform>{n} minuty</numerusform>
            <numerusform>{n} minut</numerusform>
        </translation>
    </message>
    <message>
        <source>Most tasks in {minutes} minutes</source>
        <translation>Co nejvíc úkolů za {minutes} minut</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Želva</translation>
    </message>
    <message>
        <source>Warthog</source>
        <translation>Prase</translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation>Zebra</translation>
    </message>
    <message>
        <source>Gazelle</source>
        <translation>Gazela</translation>
    </message>
    <message>
        <source>Cheetah</source>
        <translation>Gepard</translation>
    </message>
    <message>
        <source>Spin left</source>
        <translation>Otočit doleva</translation>
    </message>
    <message>
        <source>Spin right</source>
        <translation>Otočit doprava</translation>
    </message>
    <message>
        <source>Tip away</source>
        <translation>Překlopit od sebe</translation>
    </message>
    <message>
        <source>Tip towards you</source>
        <translation>Překlopit k sobě</translation>
    </message>
    <message>
        <source>Tip left</source>
        <translation>Překlopit doleva</translation>
    </message>
    <message>
        <source>Tip right</source>
        <translation>Překlopit doprava</translation>
    </message>
</context>
</TS>
