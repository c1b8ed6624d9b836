<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs">
<context>
    <name>Ubongo</name>
    <message>
        <source>That piece is not in this task. Use the bright ones.</source>
        <extracomment>[table/coaching]</extracomment>
        <translation>Tenhle dílek do úkolu nepatří. Použij ty barevné.</translation>
    </message>
    <message>
        <source>Pick that piece up first, and then it will turn.</source>
        <extracomment>[table/coaching]</extracomment>
        <translation>Nejdřív dílek zvedni, pak půjde otočit.</translation>
    </message>
    <message>
        <source>It fits here. Put it down, or try another place.</source>
        <extracomment>[table/coaching]</extracomment>
        <translation>Sem se vejde. Polož ho, nebo zkus jiné místo.</translation>
    </message>
    <message>
        <source>Turn the piece until it fits, and put it down on the light area.</source>
        <extracomment>[table/coaching]</extracomment>
        <translation>Otáčej dílkem, dokud nesedí, a polož ho na světlou plochu.</translation>
    </message>
    <message numerus="yes">
        <source>Drag the pieces onto the light area. Fill it {n} layers high.</source>
        <extracomment>For one: “Drag the pieces onto the light area. Fill it {n} layer high.” [table/coaching]</extracomment>
        <translation>
            <numerusform>Přetáhni dílky na světlou plochu. Zaplň ji v {n} vrstvě.</numerusform>
            <numerusform>Přetáhni dílky na světlou plochu. Zaplň ji ve {n} vrstvách.</numerusform>
            <numerusform>Přetáhni dílky na světlou plochu. Zaplň ji v {n} vrstvách.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Smazat tabulku {name}?</translation>
    </message>
    <message>
        <source>the pieces {pieces} cannot fill that area</source>
        <extracomment>An error: no capital, no full stop. [alone/gallery]</extracomment>
        <translation>dílky {pieces} tuto plochu nezaplní</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Nepůjde to vrátit.</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>[alone/gallery, alone/progress]</extracomment>
        <translation>Ponechat</translation>
    </message>
    <message>
        <source>My cards</source>
        <extracomment>[alone/gallery, workshop/printing, workshop/workshop]</extracomment>
        <translation>Moje tabulky</translation>
    </message>
    <message>
        <source>Import a card</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Načíst tabulku</translation>
    </message>
    <message>
        <source>Export the card</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Uložit tabulku do souboru</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <extracomment>[alone/gallery, alone/progress, workshop/printing]</extracomment>
        <translation>Uloženo jako {file}.</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>[alone/gallery, alone/progress, match/setup, workshop/printing, widgets/player_bar]</extracomment>
        <translation>Tabulky</translation>
    </message>
    <message>
        <source>Next task</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Další úkol</translation>
    </message>
    <message>
        <source>So far so good: this can be finished. Ask again for the next piece.</source>
        <extracomment>[table/hinting]</extracomment>
        <translation>Zatím dobře: takhle to dostavět jde. Další nápověda ukáže dílek.</translation>
    </message>
    <message>
        <source>Take out the piece under the arrow.</source>
        <extracomment>[table/hinting]</extracomment>
        <translation>Vyndej dílek pod šipkou.</translation>
    </message>
    <message>
        <source>This cannot be finished as it is. Ask again to see which piece must come out.</source>
        <extracomment>[table/hinting]</extracomment>
        <translation>Takhle to dostavět nejde. Další nápověda ukáže, který dílek musí ven.</translation>
    </message>
    <message>
        <source>The piece under the arrow goes next. Ask again to have it turned.</source>
        <extracomment>[table/hinting]</extracomment>
        <translation>Na řadě je dílek pod šipkou. Další nápověda ho otočí.</translation>
    </message>
    <message>
        <source>It is now turned the right way. Ask again to see where it goes.</source>
        <extracomment>[table/hinting]</extracomment>
        <translation>Teď je otočený správně. Další nápověda ukáže, kam patří.</translation>
    </message>
    <message>
        <source>Drag it onto its see-through twin on the card.</source>
        <extracomment>[table/hinting]</extracomment>
        <translation>Přetáhni ho na jeho průhledné dvojče na tabulce.</translation>
    </message>
    <message>
        <source>These pieces cannot fill this area at all.</source>
        <extracomment>[table/hinting]</extracomment>
        <translation>Těmito dílky se tato plocha vůbec zaplnit nedá.</translation>
    </message>
    <message>
        <source>Pick a game. The latest is at the top.</source>
        <extracomment>[controller/home]</extracomment>
        <translation>Vyber hru. Poslední je nahoře.</translation>
    </message>
    <message>
        <source>If you keep it, Continue on the home screen brings it back.</source>
        <extracomment>[controller/leaving]</extracomment>
        <translation>Odloženou hru vrátí tlačítko Pokračovat na úvodní obrazovce.</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>[controller/leaving]</extracomment>
        <translation>Zůstat</translation>
    </message>
    <message>
        <source>Keep it for later</source>
        <extracomment>[controller/leaving]</extracomment>
        <translation>Odložit na později</translation>
    </message>
    <message>
        <source>End it</source>
        <extracomment>[controller/leaving]</extracomment>
        <translation>Ukončit</translation>
    </message>
    <message>
        <source>{name}, roll the die!</source>
        <extracomment>[match/match]</extracomment>
        <translation>{name}, hoď kostkou!</translation>
    </message>
    <message>
        <source>{name} rolls the die</source>
        <extracomment>[match/match]</extracomment>
        <translation>{name} hází kostkou</translation>
    </message>
    <message>
        <source>The first to solve wins the match.</source>
        <extracomment>[match/match]</extracomment>
        <translation>Kdo vyřeší úkol první, vyhrává zápas.</translation>
    </message>
    <message>
        <source>One roll picks the task on everyone’s card.</source>
        <extracomment>[match/match]</extracomment>
        <translation>Jeden hod určí úkol na všech tabulkách.</translation>
    </message>
    <message>
        <source>Second chance: {name}</source>
        <extracomment>[match/match]</extracomment>
        <translation>Kolo druhé šance: {name}</translation>
    </message>
    <message>
        <source>Nobody has solved theirs, so the glass is turned once more. Your card is as you left it.</source>
        <extracomment>[match/match]</extracomment>
        <translation>Nikdo úkol nevyřešil, a tak se hodiny otočí ještě jednou. Tvá tabulka zůstala, jak byla.</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <extracomment>[match/match]</extracomment>
        <translation>Na řadě je {name}</translation>
    </message>
    <message>
        <source>Take the mouse. Your card shows when you turn the hourglass.</source>
        <extracomment>[match/match]</extracomment>
        <translation>Vezmi si myš. Tabulka se ukáže, až otočíš přesýpací hodiny.</translation>
    </message>
    <message>
        <source>Next round</source>
        <extracomment>[match/match]</extracomment>
        <translation>Další kolo</translation>
    </message>
    <message>
        <source>Final count</source>
        <extracomment>[match/match]</extracomment>
        <translation>Konečné pořadí</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>[match/match]</extracomment>
        <translation>Vyhrává {name}!</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <extracomment>[match/match]</extracomment>
        <translation>Odejít ze zápasu?</translation>
    </message>
    <message>
        <source>Then the sand starts to run.</source>
        <extracomment>[match/match]</extracomment>
        <translation>Pak se začne sypat písek.</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <extracomment>[match/match]</extracomment>
        <translation>Připravit…</translation>
    </message>
    <message>
        <source>Everyone builds at once.</source>
        <extracomment>[match/match]</extracomment>
        <translation>Všichni stavějí najednou.</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <extracomment>[match/match]</extracomment>
        <translation>Otočit hodiny</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>[alone/practice, alone/tutorial, match/match, table/turn, match/round_end]</extracomment>
        <translation>Odejít</translation>
    </message>
    <message>
        <source>Second chance</source>
        <extracomment>[match/match]</extracomment>
        <translation>Kolo druhé šance</translation>
    </message>
    <message>
        <source>It’s a tie!</source>
        <extracomment>[match/match]</extracomment>
        <translation>Nerozhodně!</translation>
    </message>
    <message>
        <source>The leaders play it off with one more card each.</source>
        <extracomment>[match/match]</extracomment>
        <translation>O vítězi rozhodne rozstřel: každý z nejlepších dostane ještě jednu tabulku.</translation>
    </message>
    <message>
        <source>The play-off decided it.</source>
        <extracomment>[match/match]</extracomment>
        <translation>Rozhodl rozstřel.</translation>
    </message>
    <message>
        <source>Well built, everyone.</source>
        <extracomment>[match/match]</extracomment>
        <translation>Všem se to povedlo.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <extracomment>[match/match]</extracomment>
        <translation>Hodit kostkou</translation>
    </message>
    <message>
        <source>Let it roll</source>
        <extracomment>[match/match]</extracomment>
        <translation>Ať se kutálí</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>[match/match]</extracomment>
        <translation>Teď!</translation>
    </message>
    <message>
        <source>The sand ran out.</source>
        <extracomment>[match/match]</extracomment>
        <translation>Písek se přesypal.</translation>
    </message>
    <message>
        <source>Play it off</source>
        <extracomment>[match/match]</extracomment>
        <translation>Hrát rozstřel</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>[match/match]</extracomment>
        <translation>Hrát znovu</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>[alone/progress, alone/solo, alone/tutorial, match/match]</extracomment>
        <translation>Na úvod</translation>
    </message>
    <message>
        <source>Give up this turn</source>
        <extracomment>[match/match]</extracomment>
        <translation>Vzdát tento tah</translation>
    </message>
    <message>
        <source>Really give up?</source>
        <extracomment>[match/match]</extracomment>
        <translation>Opravdu vzdát?</translation>
    </message>
    <message>
        <source>Your build</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Tvoje stavba</translation>
    </message>
    <message>
        <source>Try it without a hint next time.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Příště to zkus bez nápovědy.</translation>
    </message>
    <message>
        <source>You took {time}.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Tvůj čas: {time}.</translation>
    </message>
    <message>
        <source>Task of the day</source>
        <extracomment>[alone/practice, alone/daily, screens/home]</extracomment>
        <translation>Úkol dne</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>[alone/practice, alone/progress, alone/tutorial, alone/gallery, screens/home]</extracomment>
        <translation>Trénink</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>[alone/practice, screens/settings]</extracomment>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>Build it again</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Postavit znovu</translation>
    </message>
    <message>
        <source>That is how it goes</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Takhle se to dělá</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>[alone/practice, widgets/card_shelf]</extracomment>
        <translation>Vyřešeno!</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Uložit jako PDF</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Kreslím stránky…</translation>
    </message>
    <message>
        <source>Nine fresh cards</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Devět nových tabulek</translation>
    </message>
    <message>
        <source>Their results and records go too. This cannot be undone.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Zmizí i všechny výsledky a rekordy. Nepůjde to vrátit.</translation>
    </message>
    <message>
        <source>Play a match or solve a task, and your times and records show here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Zahraj si zápas nebo vyřeš úkol, a tady se objeví tvé časy a rekordy.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>[alone/progress, match/setup]</extracomment>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Přejmenovat</translation>
    </message>
    <message>
        <source>The results stay with the player.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Výsledky hráči zůstanou.</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Odebrat hráče {name}?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Uložit jako CSV</translation>
    </message>
    <message>
        <source>No results yet</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Zatím žádné výsledky</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Nejdřív napiš jméno.</translation>
    </message>
    <message>
        <source>Somebody else has that name already.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Toto jméno už má někdo jiný.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder}: the disk may be full, or the folder read-only. You can still play.</source>
        <extracomment>[controller/shell]</extracomment>
        <translation>Do složky {folder} nejde nic uložit: disk je asi plný, nebo je složka jen ke čtení. Hrát se dá dál.</translation>
    </message>
    <message>
        <source>The file with your results was damaged. It is kept as {file}, and a new one is begun.</source>
        <extracomment>[controller/shell]</extracomment>
        <translation>Soubor s výsledky byl poškozený. Zůstal uložený jako {file} a hra založila nový.</translation>
    </message>
    <message>
        <source>Your results are from a later version of the game, so this one leaves them alone and saves nothing.</source>
        <extracomment>[controller/shell]</extracomment>
        <translation>Výsledky pocházejí z novější verze hry. Tato verze je nechá být a nic neukládá.</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record.</source>
        <extracomment>[alone/solo, widgets/run_board]</extracomment>
        <translation>S nápovědou se rekord nepočítá.</translation>
    </message>
    <message>
        <source>New record: {result}!</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Nový rekord: {result}!</translation>
    </message>
    <message>
        <source>Leave the run?</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Odejít ze závodu?</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record. Ask again if you want one anyway.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>S nápovědou se rekord nepočítá. Jestli ji přesto chceš, požádej znovu.</translation>
    </message>
    <message>
        <source>Time’s up: {result}</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Čas vypršel: {result}</translation>
    </message>
    <message>
        <source>Finished in {result}</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Hotovo za {result}</translation>
    </message>
    <message>
        <source>Run again</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Ještě jednou</translation>
    </message>
    <message>
        <source>Another run</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Jiný závod</translation>
    </message>
    <message>
        <source>Now try to beat it.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Teď ho zkus překonat.</translation>
    </message>
    <message>
        <source>Solve a task to set your first record.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Vyřeš úkol a máš první rekord.</translation>
    </message>
    <message>
        <source>The old record was {result}.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Dosavadní rekord: {result}.</translation>
    </message>
    <message>
        <source>Your record is {result}.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Tvůj rekord: {result}.</translation>
    </message>
    <message>
        <source>Another card</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Jiná tabulka</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>[table/turn]</extracomment>
        <translation>Přestávka</translation>
    </message>
    <message>
        <source>The clock has stopped. Go on when you are ready.</source>
        <extracomment>[table/turn]</extracomment>
        <translation>Čas stojí. Pokračuj, až budeš chtít.</translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first. Click to skip.</source>
        <extracomment>[table/turn]</extracomment>
        <translation>Dívej se: nejnižší dílek jde první. Kliknutím přeskočíš.</translation>
    </message>
    <message>
        <source>Ubongo! Every piece fits. Click to go on.</source>
        <extracomment>[table/turn]</extracomment>
        <translation>Ubongo! Všechny dílky sedí. Klikni a jde se dál.</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>[table/turn]</extracomment>
        <translation>Nápověda</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>[table/turn]</extracomment>
        <translation>Ukaž mi to</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>[table/turn]</extracomment>
        <translation>Hrát dál</translation>
    </message>
    <message>
        <source>In a match you do the same against the hourglass, and the fastest win gems.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>V zápase děláš totéž, jen se sype písek a nejrychlejší získají drahokamy.</translation>
    </message>
    <message>
        <source>The goal: fill the light area two layers high. First, click a bright piece to pick it up.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Cíl: zaplnit světlou plochu ve dvou vrstvách. Nejdřív kliknutím zvedni barevný dílek.</translation>
    </message>
    <message>
        <source>Spin it: roll the mouse wheel, or press the Q or E button on the right.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Otoč ho: zatoč kolečkem myši, nebo stiskni tlačítko Q či E vpravo.</translation>
    </message>
    <message>
        <source>Tip it over: drag with the right mouse button, or press the W, A, S or D button.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Překlop ho: táhni pravým tlačítkem myši, nebo stiskni tlačítko W, A, S či D.</translation>
    </message>
    <message>
        <source>Move it over the light area, and click to put it down.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Přesuň ho nad světlou plochu a kliknutím ho polož.</translation>
    </message>
    <message>
        <source>You can always change your mind. Lift it again, and put it on the table.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Vždycky si to můžeš rozmyslet. Zase ho zvedni a polož na stůl.</translation>
    </message>
    <message>
        <source>Drag the bare table to look from another side. The eye button brings you back.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Táhni za prázdný stůl a podíváš se z jiné strany. Tlačítko s okem tě vrátí.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <extracomment>[alone/tutorial, screens/home]</extracomment>
        <translation>Nauč se hrát</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Krok {step} z {steps}</translation>
    </message>
    <message>
        <source>Low pieces go first. Drag the piece under the arrow onto its see-through twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Nízké dílky jdou první. Přetáhni dílek pod šipkou na jeho průhledné dvojče.</translation>
    </message>
    <message>
        <source>Now the next one. The little maps on the right show the bottom and the top layer.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Teď další. Plánky vpravo ukazují spodní a horní vrstvu.</translation>
    </message>
    <message>
        <source>Turn the last piece yourself, until it matches its twin. It lands on top.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Poslední dílek otoč tak, aby vypadal jako jeho dvojče. Přijde navrch.</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Přeskočit krok</translation>
    </message>
    <message>
        <source>Play a match</source>
        <extracomment>[alone/tutorial, screens/home]</extracomment>
        <translation>Hrát zápas</translation>
    </message>
    <message>
        <source>You are ready!</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Už to umíš!</translation>
    </message>
    <message numerus="yes">
        <source>{n} choices of pieces fill it.</source>
        <extracomment>For one: “{n} choice of pieces fills it.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>Zaplní ji {n} výběr dílků.</numerusform>
            <numerusform>Zaplní ji {n} výběry dílků.</numerusform>
            <numerusform>Zaplní ji {n} výběrů dílků.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing fits: no choice of pieces has exactly {cubes} cubes.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nic nesedí: žádný výběr dílků nemá přesně tolik kostiček ({cubes}).</translation>
    </message>
    <message>
        <source>Nothing fits: one part stands alone, and no pieces have as many cubes as it.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nic nesedí: jedna část stojí zvlášť a žádné dílky nemají tolik kostiček.</translation>
    </message>
    <message>
        <source>Nothing fits: there is a square that no piece can cover.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nic nesedí: jedno políčko nepokryje žádný dílek.</translation>
    </message>
    <message>
        <source>Nothing fits: the cubes add up, but the shapes don’t.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nic nesedí: počet kostiček souhlasí, ale tvary ne.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Hledám…</translation>
    </message>
    <message>
        <source>{name} is saved. Play or print it from My cards.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Tabulka {name} je uložená. Najdeš ji pod Moje tabulky.</translation>
    </message>
    <message>
        <source>Click or drag over the squares to draw an area.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Klikáním nebo tažením po políčkách nakresli plochu.</translation>
    </message>
    <message numerus="yes">
        <source>Rub out {n} squares.</source>
        <extracomment>For one: “Rub out {n} square.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>Smaž {n} políčko.</numerusform>
            <numerusform>Smaž {n} políčka.</numerusform>
            <numerusform>Smaž {n} políček.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open an area</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Otevřít plochu</translation>
    </message>
    <message>
        <source>That task is on your card already.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Tento úkol už na tabulce máš.</translation>
    </message>
    <message>
        <source>Your card is full. Save it, or click one of its tasks to take it off.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Tabulka je plná. Ulož ji, nebo kliknutím některý úkol odeber.</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Text</translation>
    </message>
    <message>
        <source>Your card has another area. Save it first, or click its tasks to take them off.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Tvá tabulka má jinou plochu. Ulož ji, nebo kliknutím její úkoly odeber.</translation>
    </message>
    <message>
        <source>It is on your card. Add more, or save the card.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Úkol je na tabulce. Přidej další, nebo tabulku ulož.</translation>
    </message>
    <message>
        <source>the area has no squares</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card, storage/area_file]</extracomment>
        <translation>plocha nemá žádná políčka</translation>
    </message>
    <message>
        <source>the area is {width} x {depth} squares, past the limit of {most} x {most}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>plocha má {width} x {depth} políček, nejvíc smí mít {most} x {most}</translation>
    </message>
    <message>
        <source>{layers} layers are past the limit: use 1 to {most}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>počet vrstev {layers} je mimo meze: použij 1 až {most}</translation>
    </message>
    <message>
        <source>{cubes} cubes to fill are past the limit of {most}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>kostiček k zaplnění je {cubes}, nejvíc jich smí být {most}</translation>
    </message>
    <message>
        <source>the pieces&apos; cubes ({cubes}) do not match the cubes to fill ({room})</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>počet kostiček v dílcích ({cubes}) neodpovídá počtu k zaplnění ({room})</translation>
    </message>
    <message>
        <source>each of the die&apos;s six faces must lead to one task</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card, storage/codec]</extracomment>
        <translation>každá ze šesti stěn kostky musí vést k jednomu úkolu</translation>
    </message>
    <message>
        <source>the tasks of a card must share one area</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>úkoly jedné tabulky musí mít stejnou plochu</translation>
    </message>
    <message>
        <source>a card holds one to six tasks</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>na tabulku se vejde jeden až šest úkolů</translation>
    </message>
    <message>
        <source>the code is empty</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>kód je prázdný</translation>
    </message>
    <message>
        <source>that is too long to be a task code</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>tohle je na kód úkolu příliš dlouhé</translation>
    </message>
    <message>
        <source>a task code never has {letter} in it</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>v kódu úkolu nikdy není {letter}</translation>
    </message>
    <message>
        <source>this code comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>tento kód pochází z novější verze hry</translation>
    </message>
    <message>
        <source>this code has a slip in it: a letter is wrong, missing or one too many</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>v kódu je překlep: některý znak je špatně, chybí, nebo přebývá</translation>
    </message>
    <message>
        <source>{mark} cannot stand in a drawing: use # for a square and . for none</source>
        <extracomment>An error: no capital, no full stop. [puzzle/drawing]</extracomment>
        <translation>znak {mark} do nákresu nepatří: políčko je # a mezera .</translation>
    </message>
    <message>
        <source>there is no level {level}: the levels are 1 to 4</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>stupeň obtížnosti {level} neexistuje: stupně jsou 1 až 4</translation>
    </message>
    <message>
        <source>there is no strength {strength}: the strengths are 1 to 5</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>síla {strength} neexistuje: síly jsou 1 až 5</translation>
    </message>
    <message>
        <source>a match needs 2 to 4 seats, not {count}</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>zápas potřebuje 2 až 4 hráče, ne {count}</translation>
    </message>
    <message>
        <source>a match needs 3, 5 or 9 rounds, some sand, and the youngest at the table</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>zápas potřebuje 3, 5 nebo 9 kol, trochu písku a nejmladšího hráče u stolu</translation>
    </message>
    <message>
        <source>{count} pieces are past the limit of {most}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>dílků je {count}, nejvíc jich smí být {most}</translation>
    </message>
    <message>
        <source>piece {name} has the unknown colour {colour}: use red, green, blue or yellow</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>dílek {name} má neznámou barvu {colour}: použij red, green, blue nebo yellow</translation>
    </message>
    <message>
        <source>piece {name} has no cubes</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>dílek {name} nemá žádné kostičky</translation>
    </message>
    <message>
        <source>piece {name} is past the limit of {most} cubes</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>dílek {name} má víc než {most} kostiček</translation>
    </message>
    <message>
        <source>piece {name} is in several parts: join its cubes face to face</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>dílek {name} je z několika částí: spoj jeho kostičky stěnami</translation>
    </message>
    <message>
        <source>the set has no pieces</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>sada nemá žádné dílky</translation>
    </message>
    <message>
        <source>the piece name {name} is repeated</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>název dílku {name} se opakuje</translation>
    </message>
    <message>
        <source>unknown piece {name}: the set has {known}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>neznámý dílek {name}: v sadě je {known}</translation>
    </message>
    <message>
        <source>the search would pass the limit of 1 GiB of memory: try fewer pieces or squares</source>
        <extracomment>An error: no capital, no full stop. [solver/budget]</extracomment>
        <translation>hledání by potřebovalo víc než 1 GiB paměti: zkus méně dílků nebo políček</translation>
    </message>
    <message>
        <source>Something went wrong, and it is not your fault. You can go on playing.</source>
        <extracomment>[startup/crashes]</extracomment>
        <translation>Něco se pokazilo, a tvoje vina to není. Můžeš hrát dál.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <extracomment>[startup/crashes]</extracomment>
        <translation>Podrobnosti jsou v souboru {file}.</translation>
    </message>
    <message>
        <source>The game needs OpenGL 3.2, and this computer does not offer it, not even in software. Update the graphics driver. On Debian or Ubuntu: sudo apt install libgl1-mesa-dri</source>
        <extracomment>[startup/opengl]</extracomment>
        <translation>Hra potřebuje OpenGL 3.2 a tento počítač ho nenabízí, ani softwarově. Aktualizuj ovladač grafiky. V Debianu nebo Ubuntu: sudo apt install libgl1-mesa-dri</translation>
    </message>
    <message>
        <source>it is past the limit of 64 KiB</source>
        <extracomment>An error: no capital, no full stop. [storage/area_file, storage/text]</extracomment>
        <translation>má víc než povolených 64 KiB</translation>
    </message>
    <message>
        <source>line {line} is indented unlike the others: start it with . if that is a gap</source>
        <extracomment>An error: no capital, no full stop. [storage/area_file]</extracomment>
        <translation>řádek {line} je odsazený jinak než ostatní: má-li začínat mezerou, napiš .</translation>
    </message>
    <message>
        <source>line {line}: the spaces may be gaps or only part the squares: write . for a gap, or no spaces</source>
        <extracomment>An error: no capital, no full stop. [storage/area_file]</extracomment>
        <translation>řádek {line}: mezery mohou být díry, nebo jen oddělovat políčka: díru piš jako . nebo mezery vynech</translation>
    </message>
    <message>
        <source>line {line} may be a title or a row: remove it, or draw it like the rest</source>
        <extracomment>An error: no capital, no full stop. [storage/area_lines]</extracomment>
        <translation>řádek {line} může být nadpis i část plochy: smaž ho, nebo ho nakresli jako ostatní</translation>
    </message>
    <message>
        <source>line {line}: {mark} is neither a square (# x o 1) nor a gap (. - _ 0)</source>
        <extracomment>An error: no capital, no full stop. [storage/area_file]</extracomment>
        <translation>řádek {line}: {mark} není políčko (# x o 1) ani mezera (. - _ 0)</translation>
    </message>
    <message>
        <source>line {line}: the cell {cell} holds more than one mark</source>
        <extracomment>An error: no capital, no full stop. [storage/area_file]</extracomment>
        <translation>řádek {line}: v buňce {cell} je víc než jedna značka</translation>
    </message>
    <message>
        <source>unknown set {name}: use family, classic or the path of a file</source>
        <extracomment>An error: no capital, no full stop. [storage/box]</extracomment>
        <translation>neznámá sada {name}: použij family, classic nebo cestu k souboru</translation>
    </message>
    <message>
        <source>this card comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [storage/card_file]</extracomment>
        <translation>tato tabulka pochází z novější verze hry</translation>
    </message>
    <message>
        <source>{key} is missing</source>
        <extracomment>An error: no capital, no full stop. [storage/codec]</extracomment>
        <translation>chybí {key}</translation>
    </message>
    <message>
        <source>{key} holds {value} where {form} belongs</source>
        <extracomment>An error: no capital, no full stop. [storage/codec]</extracomment>
        <translation>v {key} je {value}, ale patří tam {form}</translation>
    </message>
    <message>
        <source>{name} cannot name a piece: use letters and digits, with no comma</source>
        <extracomment>An error: no capital, no full stop. [storage/codec]</extracomment>
        <translation>{name} nemůže být název dílku: použij písmena a číslice, bez čárky</translation>
    </message>
    <message>
        <source>this is a picture, not a text file</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>je to obrázek, ne textový soubor</translation>
    </message>
    <message>
        <source>this is a workbook or an archive: save it as CSV or plain text</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>je to sešit nebo archiv: ulož ho jako CSV nebo prostý text</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>není to textový soubor</translation>
    </message>
    <message>
        <source>it is empty</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>je prázdný</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>nobody solved in {count} play-offs: these rivals need more than {seconds} s of sand</source>
        <extracomment>An error: no capital, no full stop. [play/report]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line} is empty: remove it, or write . in it for a row with no squares</source>
        <extracomment>An error: no capital, no full stop. [storage/area_file]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line}: {mark} may be a square or a gap here: write . for a gap</source>
        <extracomment>An error: no capital, no full stop. [storage/area_file]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line}: {text} is not a pair of whole numbers like (2,0)</source>
        <extracomment>An error: no capital, no full stop. [storage/area_pairs]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line}: the square {pair} is listed twice</source>
        <extracomment>An error: no capital, no full stop. [storage/area_pairs]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line} may list squares or rows: write squares in round brackets, like (1,0)</source>
        <extracomment>An error: no capital, no full stop. [storage/area_pairs]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>je to složka, ne soubor</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>takový soubor neexistuje</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>není to obyčejný soubor</translation>
    </message>
    <message>
        <source>it cannot be read ({why})</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>nejde přečíst ({why})</translation>
    </message>
    <message>
        <source>line {line} is not valid JSON ({why})</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>řádek {line} není platný JSON ({why})</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>JSON je vnořený příliš hluboko</translation>
    </message>
    <message>
        <source>a number in it is far too long</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>je v něm příliš dlouhé číslo</translation>
    </message>
    <message>
        <source>the key {key} is repeated</source>
        <extracomment>An error: no capital, no full stop. [storage/text]</extracomment>
        <translation>klíč {key} se opakuje</translation>
    </message>
    <message>
        <source>{file} is a folder</source>
        <extracomment>An error: no capital, no full stop. [storage/writing]</extracomment>
        <translation>{file} je složka</translation>
    </message>
    <message>
        <source>{file} is there already: pick another name, or add --force</source>
        <extracomment>An error: no capital, no full stop. [storage/writing]</extracomment>
        <translation>{file} už existuje: zvol jiný název, nebo přidej --force</translation>
    </message>
    <message>
        <source>{file} cannot be written ({why})</source>
        <extracomment>An error: no capital, no full stop. [storage/writing]</extracomment>
        <translation>{file} nejde zapsat ({why})</translation>
    </message>
    <message>
        <source>there are no cards to print: make one in the workshop first</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>není co tisknout: nejdřív si v dílně vyrob tabulku</translation>
    </message>
    <message>
        <source>Ubongo cards</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Tabulky Ubongo</translation>
    </message>
    <message>
        <source>This ruler must be 10 cm long. If it is not, print at 100 %.</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Toto pravítko musí měřit 10 cm. Pokud neměří, tiskni ve 100 %.</translation>
    </message>
    <message>
        <source>card {card} does not fit on the page with cubes of {cube} mm</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>tabulka {card} se s kostičkami o hraně {cube} mm na stránku nevejde</translation>
    </message>
    <message>
        <source>Solutions for {card}</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Řešení tabulky {card}</translation>
    </message>
    <message>
        <source>The layers, seen from above</source>
        <extracomment>[view/printing, table/play]</extracomment>
        <translation>Vrstvy při pohledu shora</translation>
    </message>
    <message>
        <source>Ubongo Desktop, an unofficial fan project</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Ubongo Desktop, neoficiální fanouškovský projekt</translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <extracomment>For one: “{n} layer” [view/printing]</extracomment>
        <translation>
            <numerusform>{n} vrstva</numerusform>
            <numerusform>{n} vrstvy</numerusform>
            <numerusform>{n} vrstev</numerusform>
        </translation>
    </message>
    <message>
        <source>Play today’s task</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Hrát dnešní úkol</translation>
    </message>
    <message>
        <source>Everyone gets the same one today. Solve one every day to keep your streak.</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Dnes mají všichni stejný. Vyřeš každý den jeden a série poroste.</translation>
    </message>
    <message numerus="yes">
        <source>{n} days in a row</source>
        <extracomment>For one: “{n} day in a row” [alone/daily]</extracomment>
        <translation>
            <numerusform>{n} den v řadě</numerusform>
            <numerusform>{n} dny v řadě</numerusform>
            <numerusform>{n} dní v řadě</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak!</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Začni sérii!</translation>
    </message>
    <message>
        <source>Solved! A new one comes tomorrow, and the other levels have theirs.</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Vyřešeno! Zítra přijde nový a ostatní stupně mají svůj vlastní.</translation>
    </message>
    <message>
        <source>A friend’s code</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Kód od kamaráda</translation>
    </message>
    <message>
        <source>Pick a card, then one of its tasks. There is no clock, and hints are free.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Vyber tabulku a pak její úkol. Čas se neměří a nápovědy jsou zdarma.</translation>
    </message>
    <message>
        <source>Click a task to play it</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Klikni na úkol a hraj</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Uložit</translation>
    </message>
    <message>
        <source>With a point: 12.5</source>
        <extracomment>A button. The number shows a decimal point: leave it as it is. [alone/progress]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a comma: 12,5</source>
        <extracomment>A button. The number shows a decimal comma: leave it as it is. [alone/progress]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How does your spreadsheet write numbers?</source>
        <extracomment>[alone/progress]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title lines left out: {lines}.</source>
        <extracomment>After a file is read. {lines} is one or more line numbers, such as 1, 2. [workshop/workshop]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty lines left out: {lines}.</source>
        <extracomment>After a file is read. {lines} is one or more line numbers, such as 1, 2. [workshop/workshop]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching… {percent} %</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{message}.</source>
        <extracomment>Ends an error message, such as &quot;it is empty&quot;, with your full stop. Its first letter is made a capital. [view/language]</extracomment>
        <translation>{message}.</translation>
    </message>
    <message>
        <source>A computer model made this translation. No native speaker has checked it.</source>
        <extracomment>Shown below the list of languages. A native speaker who checks the texts writes here who did. [view/language]</extracomment>
        <translation>Tento překlad napsal počítačový model. Žádný rodilý mluvčí ho nekontroloval.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>this language</comment>
        <extracomment>Not the word for English: the name of YOUR language, in itself, as a list of languages shows it. [view/language]</extracomment>
        <translation>Čeština</translation>
    </message>
    <message>
        <source>no font has the letters of {language}: install {font} (on Debian or Ubuntu: {package})</source>
        <extracomment>An error: no capital, no full stop. {language} is its name in English. {font} and {package} are names too. [view/language]</extracomment>
        <translation>žádné písmo nemá znaky jazyka {language}: nainstaluj {font} (v Debianu nebo Ubuntu: {package})</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Načíst</translation>
    </message>
    <message>
        <source>Play the code</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Hrát podle kódu</translation>
    </message>
    <message>
        <source>Print</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Tisk</translation>
    </message>
    <message>
        <source>No cards yet. Make one in the workshop.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Zatím žádné tabulky. Vyrob si nějakou v dílně.</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Hoď</translation>
    </message>
    <message>
        <source>Everyone turns up a card of their own level. One roll of the die picks the task on every card.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Každý otočí tabulku svého stupně obtížnosti. Jeden hod kostkou určí úkol všem.</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Stavěj</translation>
    </message>
    <message>
        <source>Fill the light area exactly two layers high with the task’s pieces: no gaps, and nothing sticking out.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Zaplň světlou plochu dílky z úkolu přesně ve dvou vrstvách: bez mezer a nic nesmí přečnívat.</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Závoď</translation>
    </message>
    <message>
        <source>You build in turn, each with a full hourglass. If nobody solves their task, everyone gets a second chance.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Stavíte postupně, každý má celé přesýpací hodiny. Když neuspěje nikdo, přijde kolo druhé šance.</translation>
    </message>
    <message>
        <source>Win gems</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Sbírej drahokamy</translation>
    </message>
    <message>
        <source>The fastest gets a sapphire, the second an amber. Everyone who solved also draws a gem from the bag.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Nejrychlejší bere z nabídky safír, druhý jantar. Každý, kdo úkol vyřešil, si ještě losuje ze sáčku.</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Počítej</translation>
    </message>
    <message>
        <source>After nine rounds the most points win. A tie is played off: the first to solve one more card wins.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Po devíti kolech vyhrává, kdo má nejvíc bodů. Při shodě rozhodne rozstřel o jednu tabulku.</translation>
    </message>
    <message>
        <source>Low pieces first</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Nízké dílky první</translation>
    </message>
    <message>
        <source>A piece sinks as low as it fits, even under an overhang. One for the top layer needs something under it.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Dílek klesne co nejníž, třeba i pod převis. Dílek do horní vrstvy potřebuje něco pod sebou.</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>[screens/help, widgets/legend]</extracomment>
        <translation>Přesun</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again to drop it. Its ghost shows where it will land. Esc puts it back.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Dílek přetáhni, nebo na něj klikni a dalším kliknutím ho polož. Stín ukáže, kam dopadne. Esc ho vrátí.</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>[screens/help, widgets/legend]</extracomment>
        <translation>Otočení</translation>
    </message>
    <message>
        <source>Roll the wheel, press Q or E, or click the buttons beside the table.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Zatoč kolečkem, stiskni Q nebo E, nebo klikni na tlačítka vedle stolu.</translation>
    </message>
    <message>
        <source>Tip</source>
        <extracomment>[screens/help, widgets/legend]</extracomment>
        <translation>Překlopení</translation>
    </message>
    <message>
        <source>Drag with the right button the way it should fall, press W, A, S or D, or click the buttons.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Táhni pravým tlačítkem tam, kam má spadnout, stiskni W, A, S nebo D, nebo klikni na tlačítka.</translation>
    </message>
    <message>
        <source>Look round</source>
        <extracomment>[screens/help, widgets/legend]</extracomment>
        <translation>Pohled</translation>
    </message>
    <message>
        <source>Drag the bare table, or hold Shift and press the arrows. R resets the view.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Táhni za prázdný stůl, nebo drž Shift a mačkej šipky. R pohled vrátí.</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Bez myši</translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, Enter drops it, and Delete lays it on the table.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Číslice nebo mezerník dílek zvedne, šipky ho posunou, Enter položí a Delete odloží na stůl.</translation>
    </message>
    <message>
        <source>More keys</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Další klávesy</translation>
    </message>
    <message>
        <source>Ubongo Desktop, version {version}</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Ubongo Desktop, verze {version}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Svobodný software pod licencí MIT. Používá Qt a PySide6 pod licencí LGPL verze 3.</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Jak se hraje</translation>
    </message>
    <message>
        <source>F1 brings you here from anywhere, and Esc takes you back.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>F1 tě sem přivede odkudkoli a Esc tě vrátí zpět.</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>[screens/help, screens/home]</extracomment>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Ovládání</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>[screens/help]</extracomment>
        <translation>O hře</translation>
    </message>
    <message>
        <source>Show me how</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Ukaž mi jak</translation>
    </message>
    <message>
        <source>New here? It takes two minutes to learn.</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Hraješ poprvé? Naučíš se to za dvě minuty.</translation>
    </message>
    <message>
        <source>Fill the shape before the sand runs out!</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Zaplň plochu, než se přesype písek!</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <extracomment>[alone/solo, screens/home]</extracomment>
        <translation>Závod s časem</translation>
    </message>
    <message>
        <source>Workshop</source>
        <extracomment>[screens/home, workshop/workshop]</extracomment>
        <translation>Dílna</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>[alone/progress, screens/home]</extracomment>
        <translation>Pokroky</translation>
    </message>
    <message>
        <source>Mean solving time over the days, in seconds</source>
        <extracomment>[widgets/times_plot]</extracomment>
        <translation>Průměrný čas řešení v průběhu dní, v sekundách</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>[controller/home, screens/home]</extracomment>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>[screens/home, screens/settings]</extracomment>
        <translation>Nastavení</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Teď ne</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>[table/play]</extracomment>
        <translation>Přestávka</translation>
    </message>
    <message>
        <source>Turn the piece</source>
        <extracomment>[table/play]</extracomment>
        <translation>Otoč dílek</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>[table/play]</extracomment>
        <translation>Stůl</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>[match/setup, table/play]</extracomment>
        <translation>Přesýpací hodiny</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>[table/play, workshop/workshop]</extracomment>
        <translation>Vrátit tah</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>[table/play]</extracomment>
        <translation>Zopakovat tah</translation>
    </message>
    <message>
        <source>Clear the card</source>
        <extracomment>[table/play]</extracomment>
        <translation>Uklidit tabulku</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <extracomment>[table/play]</extracomment>
        <translation>Vrátit pohled</translation>
    </message>
    <message>
        <source>On pages of their own</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Na zvláštních stránkách</translation>
    </message>
    <message>
        <source>Print cards</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Tisk tabulek</translation>
    </message>
    <message>
        <source>Measure a cube of your pieces. Print at 100 %, and check the ruler on the page.</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Změř kostičku svých dílků. Tiskni ve 100 % a zkontroluj pravítko na stránce.</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Papír</translation>
    </message>
    <message>
        <source>Edge of one cube</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Hrana kostičky</translation>
    </message>
    <message>
        <source>Solutions</source>
        <extracomment>[workshop/printing, widgets/choice_list]</extracomment>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>[alone/progress, widgets/player_bar]</extracomment>
        <translation>Hráč</translation>
    </message>
    <message numerus="yes">
        <source>tasks solved</source>
        <extracomment>For one: “task solved” [alone/progress]</extracomment>
        <translation>
            <numerusform>vyřešený úkol</numerusform>
            <numerusform>vyřešené úkoly</numerusform>
            <numerusform>vyřešených úkolů</numerusform>
        </translation>
    </message>
    <message>
        <source>matches won</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>vyhrané zápasy</translation>
    </message>
    <message numerus="yes">
        <source>days in a row</source>
        <extracomment>For one: “day in a row” [alone/progress]</extracomment>
        <translation>
            <numerusform>den v řadě</numerusform>
            <numerusform>dny v řadě</numerusform>
            <numerusform>dní v řadě</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a player to see how they are getting on.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Vyber hráče a uvidíš, jak se mu daří.</translation>
    </message>
    <message>
        <source>Solve a task without a hint, and its time shows here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Vyřeš úkol bez nápovědy a tady se objeví tvůj čas.</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>[alone/progress, widgets/player_bar]</extracomment>
        <translation>Stupeň</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>A sapphire for 1st, an amber for 2nd, and a lucky draw for all who solved.</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>První bere safír, druhý jantar a každý úspěšný losuje ze sáčku.</translation>
    </message>
    <message>
        <source>First to finish: {name}</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>První v cíli: {name}</translation>
    </message>
    <message>
        <source>Ubongo!</source>
        <extracomment>[match/round_end, widgets/seats]</extracomment>
        <translation>Ubongo!</translation>
    </message>
    <message>
        <source>Time’s up! Who was fastest?</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>Čas vypršel! Kdo byl nejrychlejší?</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>Přehrát znovu</translation>
    </message>
    <message>
        <source>Go on when everyone has seen it.</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>Pokračujte, až to všichni uvidí.</translation>
    </message>
    <message>
        <source>slowest</source>
        <extracomment>[match/setup]</extracomment>
        <translation>nejpomalejší</translation>
    </message>
    <message>
        <source>slow</source>
        <extracomment>[match/setup]</extracomment>
        <translation>pomalé tempo</translation>
    </message>
    <message>
        <source>middling</source>
        <extracomment>[match/setup]</extracomment>
        <translation>střední tempo</translation>
    </message>
    <message>
        <source>fast</source>
        <extracomment>[match/setup]</extracomment>
        <translation>rychlé tempo</translation>
    </message>
    <message>
        <source>fastest</source>
        <extracomment>[match/setup]</extracomment>
        <translation>nejrychlejší</translation>
    </message>
    <message>
        <source>Computer: {name} ({pace})</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Počítač: {name} ({pace})</translation>
    </message>
    <message>
        <source>No lucky draws from the bag</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Bez losování ze sáčku</translation>
    </message>
    <message>
        <source>Type your names and pick a level each. Under “Who plays”, the computer can join in.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Napište svá jména a vyberte si stupeň (1 je nejlehčí). Pod „Kdo hraje“ se může přidat i počítač.</translation>
    </message>
    <message>
        <source>Gems</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Drahokamy</translation>
    </message>
    <message>
        <source>Watch everyone build at once.</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>Dívejte se, jak všichni stavějí najednou.</translation>
    </message>
    <message>
        <source>Nobody solved this one</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>Tohle nevyřešil nikdo</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>3.</translation>
    </message>
    <message>
        <source>4th</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>4.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>Přeskočit</translation>
    </message>
    <message>
        <source>Who was fastest?</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>Kdo byl nejrychlejší?</translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces to go. You can always lift one out again.</source>
        <extracomment>For one: “{n} piece to go. You can always lift one out again.” [table/coaching]</extracomment>
        <translation>
            <numerusform>Zbývá {n} dílek. Kterýkoli můžeš zase vyndat.</numerusform>
            <numerusform>Zbývají {n} dílky. Kterýkoli můžeš zase vyndat.</numerusform>
            <numerusform>Zbývá {n} dílků. Kterýkoli můžeš zase vyndat.</numerusform>
        </translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. You still hold the piece: turn it, or try another place.</source>
        <extracomment>[table/coaching]</extracomment>
        <translation>Přeškrtnuté kostičky se nevejdou. Dílek pořád držíš: otoč ho, nebo zkus jiné místo.</translation>
    </message>
    <message>
        <source>An effort under 15 is easy, and over 40 hard.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Námaha do 15 je lehká, nad 40 těžká.</translation>
    </message>
    <message>
        <source>The sapphire and the amber that nobody won go into the bag.</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>Safír a jantar, které nikdo nezískal, jdou do sáčku.</translation>
    </message>
    <message>
        <source>Not solved</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>Nevyřešeno</translation>
    </message>
    <message>
        <source>See a solution</source>
        <extracomment>[match/round_end]</extracomment>
        <translation>Ukázat řešení</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>[controller/home, screens/screen]</extracomment>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Less motion</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Méně pohybu</translation>
    </message>
    <message>
        <source>Change what you like. It takes effect at once.</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Změň, co chceš. Platí to hned.</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Hlasitost</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Zvuk</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Animace</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Okno</translation>
    </message>
    <message>
        <source>Like the system</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Podle systému</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Nikdo</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Místo {number}</translation>
    </message>
    <message>
        <source>Person</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Člověk</translation>
    </message>
    <message>
        <source>Who plays</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Kdo hraje</translation>
    </message>
    <message>
        <source>Level (1 is easiest)</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Stupeň obtížnosti</translation>
    </message>
    <message>
        <source>Youngest</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Nejmladší</translation>
    </message>
    <message>
        <source>Start the match</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Začít zápas</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Kdo bude hrát?</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>[match/setup, view/words]</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Počet kol</translation>
    </message>
    <message>
        <source>A match needs two players. The computer can be one.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Zápas potřebuje dva hráče. Jedním může být počítač.</translation>
    </message>
    <message>
        <source>At least one player must be a person.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Aspoň jeden hráč musí být člověk.</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Hra</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Domácí pravidla</translation>
    </message>
    <message>
        <source>Pick a run to start it. A card that is too hard can be set aside.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Vyber závod a hned začne. Příliš těžkou tabulku můžeš odložit.</translation>
    </message>
    <message>
        <source>As many as you can</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Co nejvíc úkolů</translation>
    </message>
    <message>
        <source>As fast as you can</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Co nejrychleji</translation>
    </message>
    <message>
        <source>Record: {result}</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Rekord: {result}</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Zatím bez rekordu</translation>
    </message>
    <message>
        <source>{undo} undoes, {redo} redoes, C clears the card, H gives a hint, and Esc with an empty hand pauses.</source>
        <extracomment>[screens/help]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solution</source>
        <extracomment>[match/solution, workshop/workshop]</extracomment>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Piece out</source>
        <extracomment>[match/solution]</extracomment>
        <translation>Ubrat dílek</translation>
    </message>
    <message>
        <source>Piece in</source>
        <extracomment>[match/solution]</extracomment>
        <translation>Přidat dílek</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>[match/solution]</extracomment>
        <translation>Rozumím</translation>
    </message>
    <message>
        <source>Lowest piece first. Drag the build to turn it round.</source>
        <extracomment>[match/solution]</extracomment>
        <translation>Nejnižší dílek jde první. Tažením stavbu otočíš.</translation>
    </message>
    <message>
        <source>Mute ({keys})</source>
        <extracomment>[screens/settings]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen ({keys})</source>
        <extracomment>[screens/settings]</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area: arrows move, Space draws</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Plocha: šipky posouvají, mezerník kreslí</translation>
    </message>
    <message>
        <source>Choices of pieces</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Výběry dílků</translation>
    </message>
    <message>
        <source>Pieces apart</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Dílky od sebe</translation>
    </message>
    <message>
        <source>Previous solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Předchozí řešení</translation>
    </message>
    <message>
        <source>Next solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Další řešení</translation>
    </message>
    <message>
        <source>Add to card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Na tabulku</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Hrát</translation>
    </message>
    <message>
        <source>The card’s name</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Název tabulky</translation>
    </message>
    <message>
        <source>Save card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Uložit tabulku</translation>
    </message>
    <message>
        <source>Draw an area on the squares. Pick what fills it, then play it or put it on a card.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nakresli plochu. Vyber, čím se zaplní, a pak hraj, nebo dej úkol na tabulku.</translation>
    </message>
    <message>
        <source>Family set</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Rodinná sada</translation>
    </message>
    <message>
        <source>Classic set</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Klasická sada</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Vložit</translation>
    </message>
    <message>
        <source>Wipe</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>Click to take it off the card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Kliknutím úkol z tabulky odebereš</translation>
    </message>
    <message>
        <source>Layers</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Vrstvy</translation>
    </message>
    <message>
        <source>Pieces</source>
        <extracomment>[workshop/workshop, widgets/choice_list]</extracomment>
        <translation>Dílky</translation>
    </message>
    <message>
        <source>My card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Moje tabulka</translation>
    </message>
    <message>
        <source>Your card has room for six tasks.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Na tabulku se vejde šest úkolů.</translation>
    </message>
    <message>
        <source>Task with {pieces}</source>
        <extracomment>[widgets/card_shelf]</extracomment>
        <translation>Úkol s dílky {pieces}</translation>
    </message>
    <message>
        <source>Effort</source>
        <extracomment>[widgets/choice_list]</extracomment>
        <translation>Námaha</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>[widgets/code_box]</extracomment>
        <translation>Kopírovat</translation>
    </message>
    <message>
        <source>Code for a friend:</source>
        <extracomment>[widgets/code_box]</extracomment>
        <translation>Kód pro kamaráda:</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>[widgets/code_box]</extracomment>
        <translation>Zkopírováno</translation>
    </message>
    <message>
        <source>Die</source>
        <extracomment>[widgets/die]</extracomment>
        <translation>Kostka</translation>
    </message>
    <message>
        <source>The die shows {face}</source>
        <extracomment>[widgets/die]</extracomment>
        <translation>Na kostce je {face}</translation>
    </message>
    <message>
        <source>On display: {display} of each. In the bag: {bag}.</source>
        <extracomment>[widgets/gems]</extracomment>
        <translation>Nabídka: od každého {display}. Sáček: {bag}.</translation>
    </message>
    <message>
        <source>No clock</source>
        <extracomment>[widgets/hourglass]</extracomment>
        <translation>Bez času</translation>
    </message>
    <message>
        <source>layer {number}</source>
        <extracomment>[widgets/layer_map]</extracomment>
        <translation>vrstva {number}</translation>
    </message>
    <message>
        <source>bottom</source>
        <extracomment>[widgets/layer_map]</extracomment>
        <translation>dole</translation>
    </message>
    <message>
        <source>top</source>
        <extracomment>[widgets/layer_map]</extracomment>
        <translation>nahoře</translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>[widgets/layer_map]</extracomment>
        <translation>uprostřed</translation>
    </message>
    <message>
        <source>drag or click</source>
        <extracomment>[widgets/legend]</extracomment>
        <translation>táhni či klikni</translation>
    </message>
    <message>
        <source>roll the wheel</source>
        <extracomment>[widgets/legend]</extracomment>
        <translation>kolečko myši</translation>
    </message>
    <message>
        <source>right-drag</source>
        <extracomment>[widgets/legend]</extracomment>
        <translation>pravé tlačítko</translation>
    </message>
    <message>
        <source>drag the table</source>
        <extracomment>[widgets/legend]</extracomment>
        <translation>táhni za stůl</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>[widgets/legend]</extracomment>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>arrows, Enter</source>
        <extracomment>[widgets/legend]</extracomment>
        <translation>šipky, Enter</translation>
    </message>
    <message>
        <source>{time} behind the record</source>
        <extracomment>[widgets/run_board]</extracomment>
        <translation>{time} za rekordem</translation>
    </message>
    <message>
        <source>Your first run sets the record.</source>
        <extracomment>[widgets/run_board]</extracomment>
        <translation>První závod bude tvůj rekord.</translation>
    </message>
    <message>
        <source>You are past the record!</source>
        <extracomment>[widgets/run_board]</extracomment>
        <translation>Rekord je překonaný!</translation>
    </message>
    <message>
        <source>Go and beat it!</source>
        <extracomment>[widgets/run_board]</extracomment>
        <translation>Překonej ho!</translation>
    </message>
    <message>
        <source>{time} ahead of the record</source>
        <extracomment>[widgets/run_board]</extracomment>
        <translation>{time} před rekordem</translation>
    </message>
    <message>
        <source>Tasks solved</source>
        <extracomment>[widgets/run_board]</extracomment>
        <translation>Vyřešené úkoly</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>[widgets/run_board]</extracomment>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>[view/window]</extracomment>
        <translation>Všechny soubory</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <extracomment>[view/words]</extracomment>
        <translation>Stupeň {level}</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>For one: “{n} point” [view/words]</extracomment>
        <translation>
            <numerusform>{n} bod</numerusform>
            <numerusform>{n} body</numerusform>
            <numerusform>{n} bodů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tasks</source>
        <extracomment>For one: “{n} task” [view/words]</extracomment>
        <translation>
            <numerusform>{n} úkol</numerusform>
            <numerusform>{n} úkoly</numerusform>
            <numerusform>{n} úkolů</numerusform>
        </translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>[view/words]</extracomment>
        <translation>Hráč {number}</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <extracomment>[view/words]</extracomment>
        <translation>Kolo {number} z {rounds}</translation>
    </message>
    <message>
        <source>Fastest {count} tasks</source>
        <extracomment>[view/words]</extracomment>
        <translation>Co nejrychleji {count} úkolů</translation>
    </message>
    <message>
        <source>This is an unofficial fan project. Ubongo 3D Family is a game by Grzegorz Rejchtman, and Ubongo is a trademark of its publisher, KOSMOS. Neither has any part in this program. Its cards, pictures, sounds and words are its own.</source>
        <extracomment>[view/words]</extracomment>
        <translation>Toto je neoficiální fanouškovský projekt. Ubongo 3D Family je hra Grzegorze Rejchtmana a Ubongo je ochranná známka jejího vydavatele, společnosti KOSMOS. Ani jeden se na tomto programu nepodílí. Tabulky, obrázky, zvuky i texty má program vlastní.</translation>
    </message>
    <message>
        <source>ruby</source>
        <extracomment>[view/words]</extracomment>
        <translation>rubín</translation>
    </message>
    <message>
        <source>sapphire</source>
        <extracomment>[view/words]</extracomment>
        <translation>safír</translation>
    </message>
    <message>
        <source>emerald</source>
        <extracomment>[view/words]</extracomment>
        <translation>smaragd</translation>
    </message>
    <message>
        <source>amber</source>
        <extracomment>[view/words]</extracomment>
        <translation>jantar</translation>
    </message>
    <message>
        <source>The deck</source>
        <extracomment>[view/words]</extracomment>
        <translation>Základní tabulky</translation>
    </message>
    <message>
        <source>Endless cards</source>
        <extracomment>[view/words]</extracomment>
        <translation>Nekonečné tabulky</translation>
    </message>
    <message>
        <source>Five pieces</source>
        <extracomment>[view/words]</extracomment>
        <translation>Pět dílků</translation>
    </message>
    <message>
        <source>Three layers</source>
        <extracomment>[view/words]</extracomment>
        <translation>Tři vrstvy</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <extracomment>[view/words]</extracomment>
        <translation>Klasické dílky</translation>
    </message>
    <message>
        <source>Play-off</source>
        <extracomment>[view/words]</extracomment>
        <translation>Rozstřel</translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes</source>
        <extracomment>For one: “{n} minute” [view/words]</extracomment>
        <translation>
            <numerusform>{n} minuta</numerusform>
            <numerusform>{n} minuty</numerusform>
            <numerusform>{n} minut</numerusform>
        </translation>
    </message>
    <message>
        <source>Most tasks in {minutes} minutes</source>
        <extracomment>[view/words]</extracomment>
        <translation>Co nejvíc úkolů za {minutes} minut</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <extracomment>[view/words]</extracomment>
        <translation>Želva</translation>
    </message>
    <message>
        <source>Warthog</source>
        <extracomment>[view/words]</extracomment>
        <translation>Prase</translation>
    </message>
    <message>
        <source>Zebra</source>
        <extracomment>[view/words]</extracomment>
        <translation>Zebra</translation>
    </message>
    <message>
        <source>Gazelle</source>
        <extracomment>[view/words]</extracomment>
        <translation>Gazela</translation>
    </message>
    <message>
        <source>Cheetah</source>
        <extracomment>[view/words]</extracomment>
        <translation>Gepard</translation>
    </message>
    <message>
        <source>Spin left</source>
        <extracomment>[view/words]</extracomment>
        <translation>Otočit doleva</translation>
    </message>
    <message>
        <source>Spin right</source>
        <extracomment>[view/words]</extracomment>
        <translation>Otočit doprava</translation>
    </message>
    <message>
        <source>Tip away</source>
        <extracomment>[view/words]</extracomment>
        <translation>Překlopit od sebe</translation>
    </message>
    <message>
        <source>Tip towards you</source>
        <extracomment>[view/words]</extracomment>
        <translation>Překlopit k sobě</translation>
    </message>
    <message>
        <source>Tip left</source>
        <extracomment>[view/words]</extracomment>
        <translation>Překlopit doleva</translation>
    </message>
    <message>
        <source>Tip right</source>
        <extracomment>[view/words]</extracomment>
        <translation>Překlopit doprava</translation>
    </message>
</context>
</TS>
