<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs">
<context>
    <name>Ubongo</name>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with a game that was kept for later. [controller/resuming, controller/saved_games, alone/solo, screens/home]</extracomment>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>[controller/backup, challenge/arrivals, challenge/sending, controller/export, controller/long_lists, controller/resuming, match/round_end, match/setup, screens/screen, phone]</extracomment>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Now a race!</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>A teď závod!</translation>
    </message>
    <message>
        <source>Fill the area before the sand runs out. Be faster than the Tortoise, and you win a sapphire.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Zaplň plochu, než se přesype písek. Když předběhneš Želvu, vyhraješ safír.</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <extracomment>[alone/learning, journey/stop, table/guest_team, match/race, match/team]</extracomment>
        <translation>Otočit hodiny</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: leave this game. [alone/learning, challenge/racing, table/guest_lobby, table/table, phone]</extracomment>
        <translation>Odejít</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <extracomment>[alone/first_race, alone/tutorial, screens/doors, screens/home]</extracomment>
        <translation>Nauč se hrát</translation>
    </message>
    <message>
        <source>Second chance</source>
        <extracomment>[alone/learning, table/guest_match, table/seat_words]</extracomment>
        <translation>Druhá šance</translation>
    </message>
    <message>
        <source>When nobody solves their task, the hourglass is turned again.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Když svůj úkol nevyřeší nikdo, hodiny se otočí ještě jednou.</translation>
    </message>
    <message>
        <source>The journey</source>
        <extracomment>[alone/learning, screens/home]</extracomment>
        <translation>Výprava</translation>
    </message>
    <message>
        <source>Play a match</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Zahrát si hru</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A button: go to the game&apos;s first screen. [alone/learning, alone/progress, alone/solo, controller/backup, challenge/duel, challenge/racing, challenge/setting, match/match]</extracomment>
        <translation>Domů</translation>
    </message>
    <message>
        <source>You took {time}.</source>
        <extracomment>{time} is such as &quot;41.5 s&quot;. [alone/learning, alone/practice]</extracomment>
        <translation>Tvůj čas: {time}.</translation>
    </message>
    <message>
        <source>In a match, the most points after nine rounds win.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Ve hře vyhrává ten, kdo má po devíti kolech nejvíc bodů.</translation>
    </message>
    <message>
        <source>You beat the Tortoise!</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Želva je poražená!</translation>
    </message>
    <message>
        <source>the pieces {pieces} cannot fill that area</source>
        <extracomment>An error: no capital, no full stop. [alone/gallery]</extracomment>
        <translation>dílky {pieces} tuhle plochu nezaplní</translation>
    </message>
    <message>
        <source>Easy cards</source>
        <extracomment>A kind of cards: the easiest of all, with two or three pieces. [alone/gallery, workshop/printing]</extracomment>
        <translation>Lehké tabulky</translation>
    </message>
    <message>
        <source>My cards</source>
        <extracomment>A kind of cards: the easiest of all, with two or three pieces. [alone/gallery, match/setup, workshop/printing, workshop/workshop]</extracomment>
        <translation>Moje tabulky</translation>
    </message>
    <message>
        <source>Import a card</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Načíst tabulku</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>Labels the choice of which cards to play with or print. [alone/gallery, alone/progress, alone/solo, workshop/printing, cards/rules_panel, people/player_bar]</extracomment>
        <translation>Tabulky</translation>
    </message>
    <message>
        <source>Export the card</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Uložit tabulku do souboru</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <extracomment>[alone/gallery, controller/backup, controller/export, workshop/printing, view/printer]</extracomment>
        <translation>Uloženo jako {file}.</translation>
    </message>
    <message>
        <source>{name} will find the card on the home screen.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>{name} najde tabulku na úvodní obrazovce.</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <extracomment>{name} is a card&apos;s. [alone/gallery]</extracomment>
        <translation>Smazat tabulku {name}?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Nepůjde to vrátit.</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>A button: do not delete it after all. [alone/gallery, controller/removing]</extracomment>
        <translation>Nechat</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>Next task</source>
        <extracomment>[alone/practice, challenge/duel, challenge/racing]</extracomment>
        <translation>Další úkol</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: playing with no clock. [alone/progress, controller/saved_games, alone/practice, alone/gallery, screens/doors, phone]</extracomment>
        <translation>Trénink</translation>
    </message>
    <message>
        <source>Task of the day</source>
        <extracomment>[controller/saved_games, alone/practice, alone/daily, screens/doors]</extracomment>
        <translation>Úkol dne</translation>
    </message>
    <message>
        <source>Well built! Every piece found its place.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Pěkná stavba! Každý dílek našel své místo.</translation>
    </message>
    <message>
        <source>You had seen how it goes, so your time is not counted.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Řešení už znáš, a tak se čas nepočítá.</translation>
    </message>
    <message>
        <source>Your build</source>
        <extracomment>The pieces as the player has put them together. [alone/practice, journey/stop]</extracomment>
        <translation>Tvoje stavba</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button that closes the screen. [alone/practice, challenge/sending, controller/export, alone/lone_table, match/levels, match/setup, screens/players, screens/settings, phone]</extracomment>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>Build it again</source>
        <extracomment>[alone/practice, alone/daily]</extracomment>
        <translation>Postavit znovu</translation>
    </message>
    <message>
        <source>That is how it goes</source>
        <extracomment>The heading after the game has shown a solution. [alone/practice, journey/stop, phone]</extracomment>
        <translation>Takhle na to</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>[alone/practice, alone/shelf, cards/card_grid]</extracomment>
        <translation>Vyřešeno!</translation>
    </message>
    <message>
        <source>Play a match or solve a task, and your times and records show here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Zahraj si hru nebo vyřeš úkol a uvidíš tu své časy a rekordy.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Zatím žádné výsledky</translation>
    </message>
    <message>
        <source>You beat {name} by {time}!</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>Vyhráváš! {name} má čas o {time} horší.</translation>
    </message>
    <message>
        <source>{name} was quicker by {time}.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>{name} má čas o {time} lepší.</translation>
    </message>
    <message>
        <source>Another card</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>Jiná tabulka</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record. Ask again if you want one anyway.</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>S nápovědou se rekord nepočítá. Jestli ji přesto chceš, řekni si znovu.</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record.</source>
        <extracomment>[alone/solo, building/run_board]</extracomment>
        <translation>S nápovědou se rekord nepočítá.</translation>
    </message>
    <message>
        <source>Now try to beat it.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>A teď ho zkus překonat.</translation>
    </message>
    <message>
        <source>Solve a task to set your first record.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Vyřeš úkol a máš první rekord.</translation>
    </message>
    <message>
        <source>The old record was {result}.</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Starý rekord: {result}.</translation>
    </message>
    <message>
        <source>Your record is {result}.</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Tvůj rekord: {result}.</translation>
    </message>
    <message>
        <source>This record was set with “Another way”.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>U tohoto rekordu pomáhalo tlačítko „Zkus jinak“.</translation>
    </message>
    <message>
        <source>New record: {result}!</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Nový rekord: {result}!</translation>
    </message>
    <message>
        <source>Time’s up: {result}</source>
        <extracomment>{result} is such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Čas vypršel: {result}</translation>
    </message>
    <message>
        <source>Finished in {result}</source>
        <extracomment>{result} is a time such as 3:05.2. [alone/solo]</extracomment>
        <translation>Hotovo za {result}</translation>
    </message>
    <message>
        <source>Run again</source>
        <extracomment>A button: race the clock once more, in the same way. [alone/solo]</extracomment>
        <translation>Ještě jednou</translation>
    </message>
    <message>
        <source>Leave the run?</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>Odejít ze závodu?</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Přeskočit krok</translation>
    </message>
    <message>
        <source>Low pieces go first. Put this one back on the table, and take the one under the arrow.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Staví se odspodu. Tenhle dílek vrať na stůl a vezmi ten pod šipkou.</translation>
    </message>
    <message>
        <source>Press what the hand shows.</source>
        <extracomment>A picture of a hand presses a key, or a button of the gamepad. [alone/tutorial]</extracomment>
        <translation>Zmáčkni, co ukazuje ruka.</translation>
    </message>
    <message>
        <source>Well done! You can always change your mind: drag the piece back onto the table.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Výborně! Vždycky si to můžeš rozmyslet: přetáhni dílek zpátky na stůl.</translation>
    </message>
    <message>
        <source>The rest won’t fit now. Drag the piece under the arrow back onto the table.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Takhle se zbytek nevejde. Přetáhni dílek pod šipkou zpátky na stůl.</translation>
    </message>
    <message>
        <source>Fill the light area two layers high. Drag the marked piece onto its see-through twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Zaplň světlou plochu do výšky dvou pater. Přetáhni označený dílek na jeho průhledné dvojče.</translation>
    </message>
    <message>
        <source>Now it lies just like its see-through twin. Drag it there.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Teď leží stejně jako jeho průhledné dvojče. Přetáhni ho tam.</translation>
    </message>
    <message>
        <source>Let the game turn it for you: press “Another way”, or F, until the piece fits its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Hra ho otočí za tebe: mačkej „Zkus jinak“ nebo F, dokud nebude jako jeho dvojče.</translation>
    </message>
    <message>
        <source>Spin the marked piece to match its twin: roll the mouse wheel, or press the gold button.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Otoč označený dílek podle dvojčete: zatoč kolečkem myši, nebo zmáčkni zlaté tlačítko.</translation>
    </message>
    <message>
        <source>Press the gold button until the marked piece lies just like its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Mačkej zlaté tlačítko, dokud označený dílek neleží jako jeho dvojče.</translation>
    </message>
    <message>
        <source>You can look from another side.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Můžeš se podívat z jiné strany.</translation>
    </message>
    <message>
        <source>Take out the piece under the arrow.</source>
        <extracomment>[alone/pad_try, alone/tutorial, building/hinting]</extracomment>
        <translation>Vyndej dílek pod šipkou.</translation>
    </message>
    <message>
        <source>Move the marked piece onto its see-through twin.</source>
        <extracomment>[alone/pad_try, alone/tutorial, building/coaching, building/hinting]</extracomment>
        <translation>Přesuň označený dílek na jeho průhledné dvojče.</translation>
    </message>
    <message>
        <source>Let the game turn it for you.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Hra ho otočí za tebe.</translation>
    </message>
    <message>
        <source>Turn the marked piece until it lies just like its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Otáčej označeným dílkem, dokud neleží jako jeho dvojče.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Of the lesson. It is not a step of hardness. [alone/tutorial]</extracomment>
        <translation>Krok {step} z {steps}</translation>
    </message>
    <message>
        <source>Before restoring on {day}</source>
        <extracomment>In a list of backups: how everything was before another backup was restored. {day} is a date. [controller/backup]</extracomment>
        <translation>Před obnovením zálohy {day}</translation>
    </message>
    <message numerus="yes">
        <source>{n} solved tasks</source>
        <extracomment>For one: “{n} solved task” [controller/backup]</extracomment>
        <translation>
            <numerusform>{n} vyřešený úkol</numerusform>
            <numerusform>{n} vyřešené úkoly</numerusform>
            <numerusform>{n} vyřešených úkolů</numerusform>
        </translation>
    </message>
    <message>
        <source>One file holds all your players, results, cards and kept games. Keep it somewhere safe, or take it to a new computer.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Do jednoho souboru se vejdou všichni hráči, výsledky, tabulky i rozehrané hry. Dobře si ho schovej, nebo ho přenes do nového počítače.</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Všechno zálohovat</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Obnovit ze zálohy</translation>
    </message>
    <message>
        <source>Go back to an earlier day</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Vrátit se o pár dní</translation>
    </message>
    <message>
        <source>Backup</source>
        <extracomment>A heading, and a noun. [controller/backup, screens/doors]</extracomment>
        <translation>Záloha</translation>
    </message>
    <message>
        <source>Backups</source>
        <extracomment>The kind of file, in a file dialog. [controller/backup]</extracomment>
        <translation>Zálohy</translation>
    </message>
    <message>
        <source>The game keeps how everything was at the end of your last days of play.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Hra si pamatuje, jak všechno vypadalo na konci posledních dnů, kdy se hrálo.</translation>
    </message>
    <message numerus="yes">
        <source>{n} others</source>
        <extracomment>Ends a list of names: &quot;Ema, Kuba and 3 others&quot;. For one: “{n} other” [controller/backup]</extracomment>
        <translation>
            <numerusform>{n} další</numerusform>
            <numerusform>{n} další</numerusform>
            <numerusform>{n} dalších</numerusform>
        </translation>
    </message>
    <message>
        <source>This backup is damaged, so a part of it may be missing.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Tahle záloha je poškozená, a tak v ní může něco chybět.</translation>
    </message>
    <message numerus="yes">
        <source>It holds {n} solved tasks.</source>
        <extracomment>For one: “It holds {n} solved task.” [controller/backup]</extracomment>
        <translation>
            <numerusform>Je v ní {n} vyřešený úkol.</numerusform>
            <numerusform>Jsou v ní {n} vyřešené úkoly.</numerusform>
            <numerusform>Je v ní {n} vyřešených úkolů.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its players: {names}.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Hráči: {names}.</translation>
    </message>
    <message>
        <source>It takes the place of everything that is here now.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Nahradí všechno, co je tu teď.</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>A button: bring the backup back. [controller/backup]</extracomment>
        <translation>Obnovit</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Obnovit tuhle zálohu?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>A game is being played in another window. Close that one first.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>V jiném okně se právě hraje. Nejdřív ho zavři.</translation>
    </message>
    <message>
        <source>What was here before is kept as {file}.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Co tu bylo předtím, zůstalo v souboru {file}.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>[controller/backup, art/pad_legend, table/rail, workshop/workshop, phone]</extracomment>
        <translation>Vrátit</translation>
    </message>
    <message>
        <source>Everything is back</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Všechno je zpátky</translation>
    </message>
    <message>
        <source>One moment…</source>
        <extracomment>[controller/backup, workshop/printing]</extracomment>
        <translation>Chviličku…</translation>
    </message>
    <message>
        <source>Open a challenge</source>
        <extracomment>[challenge/arrivals, challenge/menu, screens/challenges]</extracomment>
        <translation>Otevřít výzvu</translation>
    </message>
    <message>
        <source>This is your own challenge.</source>
        <extracomment>[challenge/arrivals, challenge/racing]</extracomment>
        <translation>Tohle je tvoje vlastní výzva.</translation>
    </message>
    <message>
        <source>You have raced this one already.</source>
        <extracomment>[challenge/arrivals, challenge/racing]</extracomment>
        <translation>Tuhle výzvu už máš za sebou.</translation>
    </message>
    <message>
        <source>It waits on the home screen.</source>
        <extracomment>Follows &quot;Ema challenges you!&quot; [challenge/arrivals]</extracomment>
        <translation>Výzva čeká na úvodní obrazovce.</translation>
    </message>
    <message>
        <source>Paste a reply</source>
        <extracomment>[challenge/arrivals, screens/challenges]</extracomment>
        <translation>Vložit odpověď</translation>
    </message>
    <message>
        <source>The reply from {name} is kept under “Challenges”.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>Odpověď ({name}) je uložená pod „Výzvy“.</translation>
    </message>
    <message>
        <source>This reply was counted already.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>Tahle odpověď už je započítaná.</translation>
    </message>
    <message>
        <source>Next reply</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Další odpověď</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>A button: go on to see who has won. [challenge/duel]</extracomment>
        <translation>Kdo vyhrál?</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins in all</source>
        <extracomment>Under a player: so many challenges they have won against the other one. For one: “{n} win in all” [challenge/duel]</extracomment>
        <translation>
            <numerusform>Celkem {n} výhra</numerusform>
            <numerusform>Celkem {n} výhry</numerusform>
            <numerusform>Celkem {n} výher</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the first race of a challenge counts.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Počítá se jen první pokus o výzvu.</translation>
    </message>
    <message>
        <source>Send {name} your reply.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>{name} čeká na tvou odpověď.</translation>
    </message>
    <message>
        <source>Challenge back</source>
        <extracomment>A button: make a new challenge for the same opponent. [challenge/duel]</extracomment>
        <translation>Odveta</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Kopírovat odpověď</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: replay the round. [challenge/duel, challenge/racing, alone/duel, match/round_end]</extracomment>
        <translation>Pustit znovu</translation>
    </message>
    <message>
        <source>I took your challenge! Paste this message into the game to see who won:</source>
        <extracomment>It stands before the reply&apos;s letters in a chat, and speaks to whoever sent the challenge. The first line of a chat message. A long code follows. At most 120 letters. [challenge/duel, phone]</extracomment>
        <translation>Výzva přijata! Vlož tuhle zprávu do hry a uvidíš, kdo vyhrál:</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to {name}.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Zkopírováno. Vlož to do zprávy, {name} čeká.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>Races against somebody far away, who gets a file and sends a reply. [challenge/menu, screens/challenges, screens/doors]</extracomment>
        <translation>Výzvy</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <extracomment>A button at the end of a list of kept games or of backups. [challenge/menu, controller/long_lists]</extracomment>
        <translation>Ukázat starší</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>[challenge/racing, screens/home, people/player_bar]</extracomment>
        <translation>Vyměnit hráče</translation>
    </message>
    <message>
        <source>Send it, or let somebody else race it here.</source>
        <extracomment>[challenge/racing]</extracomment>
        <translation>Pošli ji, nebo ji tady nech zahrát někoho jiného.</translation>
    </message>
    <message>
        <source>{name}, can you build faster?</source>
        <extracomment>[challenge/racing]</extracomment>
        <translation>{name}, postavíš to rychleji?</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin to race a challenge. A button: begin the race. [challenge/racing, phone]</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: begin to race a challenge. A button: go on after a pause. [challenge/racing, alone/lone_table, match/race, match/team, table/table, phone]</extracomment>
        <translation>Hrát dál</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: delete a challenge that has not been raced. [challenge/racing]</extracomment>
        <translation>Zahodit</translation>
    </message>
    <message>
        <source>Really?</source>
        <extracomment>A button asks this, and takes a second click. [challenge/racing, table/guest_team, match/team]</extracomment>
        <translation>Opravdu?</translation>
    </message>
    <message>
        <source>Give up this task</source>
        <extracomment>[alone/challenge_race]</extracomment>
        <translation>Vzdát úkol</translation>
    </message>
    <message>
        <source>Really give up?</source>
        <extracomment>A button: do without the second chance. [alone/challenge_race, table/guest_match, match/race, phone]</extracomment>
        <translation>Opravdu vzdát?</translation>
    </message>
    <message>
        <source>Whose builds will you send?</source>
        <extracomment>Each player&apos;s builds in the match can be sent as a challenge. [challenge/sending]</extracomment>
        <translation>Čí stavby pošleš?</translation>
    </message>
    <message>
        <source>Challenge someone</source>
        <extracomment>A button: save what was just solved as a file, for somebody far away to race. [challenge/sending, challenge/setting]</extracomment>
        <translation>Vyzvat někoho</translation>
    </message>
    <message>
        <source>Send {file} by mail or chat. It opens in a browser.</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Pošli {file} e-mailem nebo v chatu. Otevře se v prohlížeči.</translation>
    </message>
    <message>
        <source>When the reply comes, copy it and paste it into this game.</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Až přijde odpověď, zkopíruj ji a vlož do téhle hry.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Ukázat složku</translation>
    </message>
    <message>
        <source>Your challenge is ready!</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Tvoje výzva je hotová!</translation>
    </message>
    <message>
        <source>New challenge</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Nová výzva</translation>
    </message>
    <message>
        <source>Who can beat that?</source>
        <extracomment>[challenge/setting]</extracomment>
        <translation>Kdo to překoná?</translation>
    </message>
    <message>
        <source>Not solved</source>
        <extracomment>Under a player&apos;s name: they stopped without solving the task. [alone/duel, table/seat_words, alone/solo, phone]</extracomment>
        <translation>Nevyřešeno</translation>
    </message>
    <message>
        <source>First to finish: {name}</source>
        <extracomment>[alone/duel, table/guest_match, match/round_end, phone]</extracomment>
        <translation>První v cíli: {name}</translation>
    </message>
    <message>
        <source>It’s a tie!</source>
        <extracomment>[alone/duel, match/podium, phone]</extracomment>
        <translation>Remíza!</translation>
    </message>
    <message>
        <source>Who was fastest?</source>
        <extracomment>[alone/duel, match/round_end]</extracomment>
        <translation>Kdo byl nejrychlejší?</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>[alone/duel, table/guest_match, match/podium, phone]</extracomment>
        <translation>Vyhrává {name}!</translation>
    </message>
    <message>
        <source>Welcome to Ubongo!</source>
        <extracomment>[controller/choosing]</extracomment>
        <translation>Vítej ve hře Ubongo!</translation>
    </message>
    <message>
        <source>Who is it for?</source>
        <extracomment>&quot;It&quot; is a card, given to another player. [controller/choosing]</extracomment>
        <translation>Pro koho je?</translation>
    </message>
    <message>
        <source>Somebody else has that name already.</source>
        <extracomment>[controller/choosing]</extracomment>
        <translation>Tohle jméno už má někdo jiný.</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>[controller/choosing, screens/players]</extracomment>
        <translation>Nový hráč</translation>
    </message>
    <message>
        <source>With a point: 12.5</source>
        <extracomment>A button. The number shows a decimal point: leave it as it is. [controller/export]</extracomment>
        <translation>S tečkou: 12.5</translation>
    </message>
    <message>
        <source>With a comma: 12,5</source>
        <extracomment>A button. The number shows a decimal comma: leave it as it is. [controller/export]</extracomment>
        <translation>S čárkou: 12,5</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <extracomment>[controller/export, screens/doors]</extracomment>
        <translation>Uložit jako CSV</translation>
    </message>
    <message>
        <source>How does your spreadsheet write numbers?</source>
        <extracomment>[controller/export]</extracomment>
        <translation>Jak tvůj tabulkový program píše čísla?</translation>
    </message>
    <message numerus="yes">
        <source>The space holds {n} cubes.</source>
        <extracomment>For one: “The space holds {n} cube.” [journey/picking]</extracomment>
        <translation>
            <numerusform>Vejde se tam {n} kostička.</numerusform>
            <numerusform>Vejdou se tam {n} kostičky.</numerusform>
            <numerusform>Vejde se tam {n} kostiček.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked {n} cubes.</source>
        <extracomment>For one: “You picked {n} cube.” [journey/picking]</extracomment>
        <translation>
            <numerusform>Tvoje dílky mají {n} kostičku.</numerusform>
            <numerusform>Tvoje dílky mají {n} kostičky.</numerusform>
            <numerusform>Tvoje dílky mají {n} kostiček.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close! That twin twists the wrong way.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Těsně vedle! Tohle dvojče je zahnuté na druhou stranu.</translation>
    </message>
    <message>
        <source>That is the right number of cubes, but those shapes don’t fit. Try others.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Počet kostiček sedí, ale tvary ne. Zkus jiné dílky.</translation>
    </message>
    <message>
        <source>Which pieces add up to that?</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Které dílky jich mají dohromady tolik?</translation>
    </message>
    <message>
        <source>I took away a piece that you don’t need.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Jeden dílek, který nepotřebuješ, je pryč.</translation>
    </message>
    <message>
        <source>You need all the pieces that are left.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Všechny zbylé dílky potřebuješ.</translation>
    </message>
    <message>
        <source>Race me!</source>
        <extracomment>A computer rival says this. [journey/race]</extracomment>
        <translation>Dáme si závod!</translation>
    </message>
    <message>
        <source>Three rounds against the sand. Win or lose, the way goes on, and you keep your gems.</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Tři kola proti písku. Ať vyhraješ, nebo ne, cesta vede dál a drahokamy ti zůstanou.</translation>
    </message>
    <message>
        <source>Start the match</source>
        <extracomment>[journey/race, match/setup]</extracomment>
        <translation>Začít hru</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <extracomment>[journey/race, journey/stars, journey/stop, alone/stop]</extracomment>
        <translation>Zpátky na mapu</translation>
    </message>
    <message>
        <source>Count my stars</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Spočítat hvězdy</translation>
    </message>
    <message>
        <source>You have crossed all six lands, and know every trick!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Máš za sebou všech šest krajin a znáš každý trik!</translation>
    </message>
    <message>
        <source>The way to {land} is open.</source>
        <extracomment>{land} is a land on the map, such as Mirror Lake. [journey/race]</extracomment>
        <translation>Cesta je volná. Čeká tě {land}.</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Vyhráváš!</translation>
    </message>
    <message>
        <source>Well raced!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Pěkný závod!</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} seconds. If the sand runs out, you can still finish.</source>
        <extracomment>For one: “You have {n} second. If the sand runs out, you can still finish.” [journey/stop]</extracomment>
        <translation>
            <numerusform>Máš {n} sekundu. Dostavět můžeš, i když se písek přesype.</numerusform>
            <numerusform>Máš {n} sekundy. Dostavět můžeš, i když se písek přesype.</numerusform>
            <numerusform>Máš {n} sekund. Dostavět můžeš, i když se písek přesype.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>Asked of the player. [journey/stop]</extracomment>
        <translation>Můžeme?</translation>
    </message>
    <message>
        <source>That was the one! Now finish the build.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>To je on! Teď stavbu dokonči.</translation>
    </message>
    <message>
        <source>That one was right where it was. Undo puts it back.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Tenhle ležel správně. Tlačítko Vrátit ho dá zpátky.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <extracomment>[journey/stars, alone/stop]</extracomment>
        <translation>Zkusit to znovu</translation>
    </message>
    <message>
        <source>Ubongo!</source>
        <extracomment>[journey/stop, table/guest_match, match/race, phone]</extracomment>
        <translation>Ubongo!</translation>
    </message>
    <message>
        <source>Next stop</source>
        <extracomment>A button: go straight on to the next stop of the journey. [journey/stars]</extracomment>
        <translation>Další zastávka</translation>
    </message>
    <message>
        <source>If you keep it, Continue on the home screen brings it back.</source>
        <extracomment>[table/table]</extracomment>
        <translation>Když si hru necháš, najdeš ji na úvodní obrazovce pod tlačítkem Pokračovat.</translation>
    </message>
    <message>
        <source>Keep it for later</source>
        <extracomment>A button: leave the match or run, to go on another time. [table/table]</extracomment>
        <translation>Nechat na později</translation>
    </message>
    <message>
        <source>End it</source>
        <extracomment>A button: end the match or run for good. [table/table]</extracomment>
        <translation>Ukončit</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button: do not leave the game after all. [controller/storage_notices, table/guest_lobby, table/guest_match, table/table, phone]</extracomment>
        <translation>Zůstat</translation>
    </message>
    <message>
        <source>{name} gives up</source>
        <extracomment>A button: this player stops building in this round. [match/race]</extracomment>
        <translation>{name} to vzdává</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>[table/guest_match, table/guest_tiles, match/check, match/race]</extracomment>
        <translation>Vzít zpět</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <extracomment>[table/guest_match, match/race]</extracomment>
        <translation>Hodit kostkou</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: skip the counting. [alone/pad_try, match/podium]</extracomment>
        <translation>Přeskočit</translation>
    </message>
    <message>
        <source>Final count</source>
        <extracomment>A button: go on to count everyone&apos;s points. [table/guest_match, match/podium, match/round_end, phone]</extracomment>
        <translation>Sečíst body</translation>
    </message>
    <message>
        <source>The leaders play it off with one more card each.</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Kdo vede, dostane ještě jednu tabulku a ta rozhodne.</translation>
    </message>
    <message>
        <source>The play-off decided it.</source>
        <extracomment>[table/guest_match, match/podium]</extracomment>
        <translation>Rozhodl rozstřel.</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <extracomment>[table/guest_lobby, table/guest_match, match/match_table, phone]</extracomment>
        <translation>Odejít ze hry?</translation>
    </message>
    <message>
        <source>Try another address</source>
        <extracomment>A button. The address is this computer&apos;s, on the network. [match/match_table, people/invitation]</extracomment>
        <translation>Zkusit jinou adresu</translation>
    </message>
    <message>
        <source>Send {name} away</source>
        <extracomment>A button: take this guest off the table. [match/match_table]</extracomment>
        <translation>Poslat pryč: {name}</translation>
    </message>
    <message>
        <source>Go on without {names}</source>
        <extracomment>[table/guest_lobby, match/match_link, match/match_table]</extracomment>
        <translation>Hrát dál (chybí {names})</translation>
    </message>
    <message>
        <source>Play it off</source>
        <extracomment>A button: begin the play-off. [table/guest_match, match/podium]</extracomment>
        <translation>Na rozstřel</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>[match/match]</extracomment>
        <translation>Hrát znovu</translation>
    </message>
    <message>
        <source>Change the table</source>
        <extracomment>A button: change who plays, and the rules. [match/match]</extracomment>
        <translation>Změnit hráče</translation>
    </message>
    <message>
        <source>Use the mouse</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>Hrát myší</translation>
    </message>
    <message>
        <source>Plug in a gamepad for {names}.</source>
        <extracomment>[match/match_table, match/setup]</extracomment>
        <translation>Připoj ovladač. Čeká na něj: {names}.</translation>
    </message>
    <message>
        <source>Any free gamepad can take the seat: press one of its buttons.</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>Místo může převzít kterýkoli volný ovladač: stiskni na něm tlačítko.</translation>
    </message>
    <message>
        <source>The sand ran out.</source>
        <extracomment>[phone]</extracomment>
        <translation>Písek se přesypal.</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the round. [match/race]</extracomment>
        <translation>Start!</translation>
    </message>
    <message>
        <source>Let it roll</source>
        <extracomment>A button, when a computer rival rolls the die. [match/race]</extracomment>
        <translation>Ať hodí</translation>
    </message>
    <message>
        <source>Give up this turn</source>
        <extracomment>[table/guest_match, match/race, phone]</extracomment>
        <translation>Vzdát pokus</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button: I am ready to play. [table/guest_lobby, match/round_end]</extracomment>
        <translation>Můžeme</translation>
    </message>
    <message>
        <source>A solution</source>
        <extracomment>[match/round_end, workshop/workshop]</extracomment>
        <translation>Jedno řešení</translation>
    </message>
    <message>
        <source>Reach into the bag, and draw a gem!</source>
        <extracomment>[match/round_end, journey/chest]</extracomment>
        <translation>Sáhni do sáčku a vytáhni si drahokam!</translation>
    </message>
    <message>
        <source>See a solution</source>
        <extracomment>[table/guest_match, match/round_end]</extracomment>
        <translation>Ukázat řešení</translation>
    </message>
    <message>
        <source>Next round</source>
        <extracomment>[table/guest_match, match/round_end, phone]</extracomment>
        <translation>Další kolo</translation>
    </message>
    <message>
        <source>Nobody solved this one</source>
        <extracomment>[table/guest_match, match/round_end]</extracomment>
        <translation>Tohle nevyřešil nikdo</translation>
    </message>
    <message>
        <source>Levels</source>
        <extracomment>A button: change the players&apos; levels. [match/match_table]</extracomment>
        <translation>Stupně</translation>
    </message>
    <message>
        <source>Remove a player</source>
        <extracomment>[controller/removing, screens/doors]</extracomment>
        <translation>Odebrat hráče</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <extracomment>{name} is a player&apos;s. [controller/removing]</extracomment>
        <translation>Odebrat hráče {name}?</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>[controller/removing]</extracomment>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Pick a game.</source>
        <extracomment>[controller/saved_games]</extracomment>
        <translation>Vyber si hru.</translation>
    </message>
    <message>
        <source>If you quit now, your latest results are lost. Make room on the disk first, or put a backup somewhere else: it is under “More”.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Když teď skončíš, přijdeš o poslední výsledky. Nejdřív udělej místo na disku, nebo si ulož zálohu jinam: je pod „Další“.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Přesto skončit</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Něco není uložené</translation>
    </message>
    <message>
        <source>The file with your results was damaged. All that could be rescued is back. The old file is kept as {file}.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Soubor s výsledky se poškodil. Co šlo zachránit, je zpátky. Starý soubor zůstal jako {file}.</translation>
    </message>
    <message>
        <source>It is put aside, and all the rest is safe.</source>
        <extracomment>Follows a sentence such as &quot;One of your cards was damaged.&quot; [controller/storage_notices]</extracomment>
        <translation>Hra to odložila stranou a všechno ostatní je v pořádku.</translation>
    </message>
    <message>
        <source>The game leaves it out, and all the rest is safe.</source>
        <extracomment>Follows a sentence such as &quot;One of your cards was damaged.&quot; [controller/storage_notices]</extracomment>
        <translation>Hra to vynechá a všechno ostatní je v pořádku.</translation>
    </message>
    <message>
        <source>Your results are from a later version of the game, so this one leaves them alone and saves nothing.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Tvoje výsledky jsou z novější verze hry. Tahle verze na ně nesahá a nic neukládá.</translation>
    </message>
    <message>
        <source>Another program is using your results. Play on: they are saved as soon as it is done.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Tvoje výsledky právě používá jiný program. Hraj dál: uloží se, jakmile skončí.</translation>
    </message>
    <message>
        <source>The disk is full. Play on, but make some room before you quit: then it is all saved.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Disk je plný. Hraj dál, ale než skončíš, udělej na něm místo. Pak se všechno uloží.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} just now: it may be read-only. Play on, and the game keeps trying.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Do složky {folder} teď nejde nic uložit, možná je jen pro čtení. Hraj dál, hra to bude zkoušet znovu.</translation>
    </message>
    <message>
        <source>Everything is saved now.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Všechno už je uložené.</translation>
    </message>
    <message>
        <source>A game that {name} kept for later was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Rozehraná hra hráče {name} se poškodila.</translation>
    </message>
    <message>
        <source>A game that was kept for later was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Jedna rozehraná hra se poškodila.</translation>
    </message>
    <message>
        <source>A task that {name} had not finished was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Nedokončený úkol hráče {name} se poškodil.</translation>
    </message>
    <message>
        <source>The last turn of a kept game was damaged, and begins again.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Poslední tah rozehrané hry se poškodil, a tak začne znovu.</translation>
    </message>
    <message>
        <source>The setting “{name}” was damaged.</source>
        <extracomment>{name} is the setting&apos;s inner name, in English, such as &quot;volume&quot;. [controller/storage_notices]</extracomment>
        <translation>Nastavení „{name}“ se poškodilo.</translation>
    </message>
    <message>
        <source>One of your own cards was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Jedna z tvých tabulek se poškodila.</translation>
    </message>
    <message>
        <source>The entry of the player {name} was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Záznam hráče {name} se poškodil.</translation>
    </message>
    <message>
        <source>One of the results of {name} was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Jeden výsledek hráče {name} se poškodil.</translation>
    </message>
    <message>
        <source>One of the stored results was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Jeden z uložených výsledků se poškodil.</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>[building/builder, table/guest_match, art/pad_legend, journey/choose, table/legend, phone]</extracomment>
        <translation>Nápověda</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: show the whole solution. [alone/lone_table, match/round_end, phone]</extracomment>
        <translation>Ukaž</translation>
    </message>
    <message>
        <source>See the answer?</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Vážně?</translation>
    </message>
    <message>
        <source>Clear the card</source>
        <extracomment>A button: take all the pieces off the card. [building/builder, table/guest_match, phone]</extracomment>
        <translation>Uklidit tabulku</translation>
    </message>
    <message>
        <source>The sand has run out.</source>
        <extracomment>[alone/lone_table, building/builder, table/guest_team, match/team]</extracomment>
        <translation>Písek je přesypaný.</translation>
    </message>
    <message>
        <source>That is how it goes.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Takhle na to.</translation>
    </message>
    <message>
        <source>Ubongo! Every piece fits.</source>
        <extracomment>[alone/lone_table, phone]</extracomment>
        <translation>Ubongo! Všechny dílky pasují.</translation>
    </message>
    <message>
        <source>Tap the table to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Ťukni na stůl a jdeme dál.</translation>
    </message>
    <message>
        <source>Click to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Klikni a jdeme dál.</translation>
    </message>
    <message>
        <source>Press a button to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Pokračuj stiskem tlačítka.</translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first.</source>
        <extracomment>[building/builder]</extracomment>
        <translation>Dívej se: nejnižší dílek jde první.</translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first. Click to skip.</source>
        <extracomment>[building/builder]</extracomment>
        <translation>Dívej se: nejdřív přijde nejnižší dílek. Kliknutím to přeskočíš.</translation>
    </message>
    <message>
        <source>Pick that piece up first, and then it will turn.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Nejdřív dílek zvedni, pak půjde otočit.</translation>
    </message>
    <message>
        <source>That piece was given, and stays where it is.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Tenhle dílek tu je od začátku a zůstane na místě.</translation>
    </message>
    <message>
        <source>That is the solution in the picture. Change it to find another.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Tohle je řešení z obrázku. Přestav ho a najdi jiné.</translation>
    </message>
    <message numerus="yes">
        <source>Take a piece, and put it on the light area. Fill it {n} layers high.</source>
        <extracomment>For one: “Take a piece, and put it on the light area. Fill it {n} layer high.” [building/coaching]</extracomment>
        <translation>
            <numerusform>Vezmi dílek a polož ho na světlou plochu. Zaplň {n} patro.</numerusform>
            <numerusform>Vezmi dílek a polož ho na světlou plochu. Zaplň {n} patra.</numerusform>
            <numerusform>Vezmi dílek a polož ho na světlou plochu. Zaplň {n} pater.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drag the pieces onto the light area. Fill it {n} layers high.</source>
        <extracomment>For one: “Drag the pieces onto the light area. Fill it {n} layer high.” [building/coaching, phone]</extracomment>
        <translation>
            <numerusform>Přetáhni dílky na světlou plochu. Postav {n} patro.</numerusform>
            <numerusform>Přetáhni dílky na světlou plochu. Postav {n} patra.</numerusform>
            <numerusform>Přetáhni dílky na světlou plochu. Postav {n} pater.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces to go. You can always lift one out again.</source>
        <extracomment>For one: “{n} piece to go. You can always lift one out again.” [building/coaching, phone]</extracomment>
        <translation>
            <numerusform>Zbývá {n} dílek. Každý můžeš zase vyndat.</numerusform>
            <numerusform>Zbývají {n} dílky. Každý můžeš zase vyndat.</numerusform>
            <numerusform>Zbývá {n} dílků. Každý můžeš zase vyndat.</numerusform>
        </translation>
    </message>
    <message>
        <source>This piece fits nowhere now, however you turn it. Take another piece out.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Tenhle dílek se teď nikam nevejde, ať ho otočíš jakkoli. Vyndej jiný dílek.</translation>
    </message>
    <message>
        <source>This piece fits over that square in no way at all. Try another square, or another piece.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Na tohle políčko se dílek nijak nevejde. Zkus jiné políčko nebo jiný dílek.</translation>
    </message>
    <message>
        <source>Drag the piece onto the light area, or tap a square there.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Přetáhni dílek na světlou plochu, nebo tam ťukni na políčko.</translation>
    </message>
    <message>
        <source>Turn the piece until it fits, and put it down on the light area.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Otáčej dílkem, až bude pasovat, a polož ho na světlou plochu.</translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. Turn the piece, move it, or press “Another way”.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Kostičky s křížkem se nevejdou. Dílek otoč, posuň, nebo zmáčkni „Zkus jinak“.</translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. Turn the piece, or move it.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Kostičky s křížkem se nevejdou. Dílek otoč nebo posuň.</translation>
    </message>
    <message>
        <source>It fits here.</source>
        <extracomment>[building/coaching, table/narration, phone]</extracomment>
        <translation>Sem se vejde.</translation>
    </message>
    <message>
        <source>This is the only way that it fits over this square.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Na tohle políčko se vejde jenom takhle.</translation>
    </message>
    <message>
        <source>Way {number} of {count} over this square.</source>
        <extracomment>The piece fits over one square in {count} ways, and this is one of them. [building/coaching, phone]</extracomment>
        <translation>Možnost {number}/{count} na tomhle políčku.</translation>
    </message>
    <message>
        <source>Tap the piece to put it down.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Ťukni na dílek a položíš ho.</translation>
    </message>
    <message>
        <source>Click the piece or press Enter to put it down.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Polož dílek kliknutím nebo klávesou Enter.</translation>
    </message>
    <message>
        <source>Put it down, or try another place.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Polož ho, nebo zkus jiné místo.</translation>
    </message>
    <message>
        <source>These pieces cannot fill this area at all.</source>
        <extracomment>[building/hinting, building/miss]</extracomment>
        <translation>Těmito dílky tahle plocha zaplnit nejde.</translation>
    </message>
    <message>
        <source>So far so good: this can be finished. Ask again for the next piece.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Zatím dobré, tohle půjde dostavět. Řekni si znovu a uvidíš další dílek.</translation>
    </message>
    <message>
        <source>This cannot be finished as it is.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Takhle to dostavět nepůjde.</translation>
    </message>
    <message>
        <source>Ask again for the piece to take out.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Řekni si znovu a uvidíš, který dílek musí ven.</translation>
    </message>
    <message>
        <source>The piece under the arrow goes next.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Teď je na řadě dílek pod šipkou.</translation>
    </message>
    <message>
        <source>Ask again to have it turned.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Řekni si znovu a dílek se natočí.</translation>
    </message>
    <message>
        <source>It is now turned the right way. Ask again to see where it goes.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Teď je natočený správně. Řekni si znovu a uvidíš, kam patří.</translation>
    </message>
    <message>
        <source>The glowing gap is the mirror image of the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Svítící mezera je zrcadlový obraz dílku pod šipkou.</translation>
    </message>
    <message>
        <source>Nothing left can fill the glowing gap.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Svítící mezeru už žádný dílek nezaplní.</translation>
    </message>
    <message numerus="yes">
        <source>The glowing space holds {n} cubes, and no pieces add up to that.</source>
        <extracomment>For one: “The glowing space holds {n} cube, and no pieces add up to that.” [building/hinting]</extracomment>
        <translation>
            <numerusform>Do svítícího místa se vejde {n} kostička a tolik z dílků nesložíš.</numerusform>
            <numerusform>Do svítícího místa se vejdou {n} kostičky a tolik z dílků nesložíš.</numerusform>
            <numerusform>Do svítícího místa se vejde {n} kostiček a tolik z dílků nesložíš.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room left for the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Na dílek pod šipkou už nezbývá místo.</translation>
    </message>
    <message>
        <source>Whatever fills the glowing corner leaves a gap.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Ať dáš do svítícího rohu cokoli, zůstane mezera.</translation>
    </message>
    <message>
        <source>The glowing gap has the shape of the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Svítící mezera má tvar dílku pod šipkou.</translation>
    </message>
    <message>
        <source>The piece under the arrow slides into the glowing cave.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Dílek pod šipkou se zasune do svítící jeskyňky.</translation>
    </message>
    <message>
        <source>Only the piece under the arrow can fill the glowing corner.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Svítící roh zaplní jenom dílek pod šipkou.</translation>
    </message>
    <message>
        <source>The piece under the arrow fits in only one place.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Dílek pod šipkou se vejde jen na jedno místo.</translation>
    </message>
    <message>
        <source>Only the piece under the arrow leaves no gap by the glowing corner.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Jen dílek pod šipkou nenechá u svítícího rohu mezeru.</translation>
    </message>
    <message>
        <source>The glowing corner is the tightest. Fill it with the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Svítící roh je nejtěsnější. Dej do něj dílek pod šipkou.</translation>
    </message>
    <message>
        <source>The piece under the arrow goes in first, so that another can rest on it.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Dílek pod šipkou jde první, aby na něm mohl ležet další.</translation>
    </message>
    <message>
        <source>A shoulder button spins it.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Horním tlačítkem ho otočíš.</translation>
    </message>
    <message>
        <source>The right stick tips it over.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Pravou páčkou ho překlopíš.</translation>
    </message>
    <message>
        <source>“Another way” turns it for you.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>„Zkus jinak“ ho otočí za tebe.</translation>
    </message>
    <message>
        <source>Not this way. Undo takes it back.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Takhle ne. Vrať to zpět.</translation>
    </message>
    <message>
        <source>Move the ring to the piece under the arrow.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Přesuň kroužek na dílek pod šipkou.</translation>
    </message>
    <message>
        <source>Take the piece under the arrow.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Vezmi dílek pod šipkou.</translation>
    </message>
    <message>
        <source>Put it down.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Polož ho.</translation>
    </message>
    <message>
        <source>Try your gamepad</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Vyzkoušej si ovladač</translation>
    </message>
    <message>
        <source>Nine fresh cards · Level {level}</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Devět nových tabulek · Stupeň {level}</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Uložit jako PDF</translation>
    </message>
    <message>
        <source>{round} · Second chance</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>{round} · Druhá šance</translation>
    </message>
    <message>
        <source>All checked</source>
        <extracomment>A button: everybody has looked at the real builds, and the round may be scored. A button: the builds with real pieces have been looked at, and the round can be scored. [table/guest_match, match/check]</extracomment>
        <translation>Zkontrolováno</translation>
    </message>
    <message>
        <source>Check the builds</source>
        <extracomment>[table/guest_match, match/check]</extracomment>
        <translation>Zkontrolujte stavby</translation>
    </message>
    <message>
        <source>The play-off went on without you, so you are out of it.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Rozstřel pokračoval bez tebe, a tak v něm už nejsi.</translation>
    </message>
    <message numerus="yes">
        <source>You missed {n} rounds.</source>
        <extracomment>For one: “You missed {n} round.” [table/guest_match]</extracomment>
        <translation>
            <numerusform>Uteklo ti {n} kolo.</numerusform>
            <numerusform>Utekla ti {n} kola.</numerusform>
            <numerusform>Uteklo ti {n} kol.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last round!</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Tohle je poslední kolo!</translation>
    </message>
    <message>
        <source>The play-off is over</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Rozstřel skončil</translation>
    </message>
    <message>
        <source>Waiting for the phone of {names}…</source>
        <extracomment>Their sand has run out, but their phone may not have sent its last moves yet. [table/guest_match, table/seat_words]</extracomment>
        <translation>Čeká se na telefon: {names}…</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>To bylo poslední kolo.</translation>
    </message>
    <message>
        <source>Going on puts {names} out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Když budete pokračovat, z rozstřelu vypadne: {names}.</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <extracomment>A button: do not go on without the players who are away. [table/guest_match]</extracomment>
        <translation>Čekat dál</translation>
    </message>
    <message>
        <source>You would be out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Tím z rozstřelu vypadneš.</translation>
    </message>
    <message>
        <source>It was right</source>
        <extracomment>A button: a call of &quot;Ubongo!&quot; was taken back by mistake, and counts after all. A button: the call of &quot;Ubongo!&quot; that was taken back counts after all. [table/guest_tiles, match/check]</extracomment>
        <translation>Bylo to správně</translation>
    </message>
    <message>
        <source>Taken back</source>
        <extracomment>Under a player&apos;s name: their call of &quot;Ubongo!&quot; does not count. [table/guest_tiles]</extracomment>
        <translation>Vzato zpět</translation>
    </message>
    <message numerus="yes">
        <source>{name} leads by {n} points.</source>
        <extracomment>For one: “{name} leads by {n} point.” [match/standings]</extracomment>
        <translation>
            <numerusform>{name} vede o {n} bod.</numerusform>
            <numerusform>{name} vede o {n} body.</numerusform>
            <numerusform>{name} vede o {n} bodů.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the lead.</source>
        <extracomment>[match/standings]</extracomment>
        <translation>{names} se dělí o vedení.</translation>
    </message>
    <message>
        <source>Looking for printers…</source>
        <extracomment>[view/printer]</extracomment>
        <translation>Hledám tiskárny…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <extracomment>[view/printer]</extracomment>
        <translation>Odesláno do tiskárny.</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <extracomment>[workshop/printing, view/printer]</extracomment>
        <translation>Kreslím stránky…</translation>
    </message>
    <message>
        <source>Cards that beat me</source>
        <extracomment>A kind of cards: the tasks that this player did not solve. [alone/gallery]</extracomment>
        <translation>Tabulky, které mě porazily</translation>
    </message>
    <message>
        <source>A task that beats you waits here, until you solve it without a hint.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Úkol, který tě porazí, tu počká, dokud ho nevyřešíš bez nápovědy.</translation>
    </message>
    <message>
        <source>Pick a card to build it again, with no clock.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Vyber tabulku a postav ji znovu, bez hodin.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing fits: no choice of pieces has exactly {n} cubes.</source>
        <extracomment>For one: “Nothing fits: no choice of pieces has exactly {n} cube.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>Nejde to: žádné dílky nemají dohromady přesně {n} kostičku.</numerusform>
            <numerusform>Nejde to: žádné dílky nemají dohromady přesně {n} kostičky.</numerusform>
            <numerusform>Nejde to: žádné dílky nemají dohromady přesně {n} kostiček.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing fits: one part stands alone, and no pieces have as many cubes as it.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nejde to: jedna část stojí zvlášť a žádné dílky nemají tolik kostiček jako ona.</translation>
    </message>
    <message>
        <source>Nothing fits: there is a square that no piece can cover.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nejde to: na jedno políčko se žádný dílek nedostane.</translation>
    </message>
    <message>
        <source>Nothing fits: the cubes add up, but the shapes don’t.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nejde to: počet kostiček sedí, ale tvary ne.</translation>
    </message>
    <message>
        <source>Title lines left out: {lines}.</source>
        <extracomment>After a file is read. {lines} is one or more line numbers, such as 1, 2. [workshop/workshop]</extracomment>
        <translation>Vynechané řádky s nadpisem: {lines}.</translation>
    </message>
    <message>
        <source>Empty lines left out: {lines}.</source>
        <extracomment>After a file is read. {lines} is one or more line numbers, such as 1, 2. [workshop/workshop]</extracomment>
        <translation>Vynechané prázdné řádky: {lines}.</translation>
    </message>
    <message>
        <source>Click or drag over the squares to draw an area.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nakresli plochu: klikej na políčka, nebo přes ně táhni.</translation>
    </message>
    <message numerus="yes">
        <source>Rub out {n} squares.</source>
        <extracomment>For one: “Rub out {n} square.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>Vygumuj {n} políčko.</numerusform>
            <numerusform>Vygumuj {n} políčka.</numerusform>
            <numerusform>Vygumuj {n} políček.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Hledám…</translation>
    </message>
    <message>
        <source>Searching… {percent} %</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Hledám… {percent}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>{n} choices of pieces fill it.</source>
        <extracomment>For one: “{n} choice of pieces fills it.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>Na téhle ploše je {n} úkol.</numerusform>
            <numerusform>Na téhle ploše jsou {n} úkoly.</numerusform>
            <numerusform>Na téhle ploše je {n} úkolů.</numerusform>
        </translation>
    </message>
    <message>
        <source>The easiest are at the top.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nejlehčí jsou nahoře.</translation>
    </message>
    <message>
        <source>Open an area</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Otevřít plochu</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>The kind of file, in a file dialog. [workshop/workshop]</extracomment>
        <translation>Text</translation>
    </message>
    <message>
        <source>That task is on your card already.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Tenhle úkol už na tabulce máš.</translation>
    </message>
    <message>
        <source>Your card is full. Save it, or click one of its tasks to take it off.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Tabulka je plná. Ulož ji, nebo z ní některý úkol kliknutím sundej.</translation>
    </message>
    <message>
        <source>Your card has another area. Save it first, or click its tasks to take them off.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Tvoje tabulka má jinou plochu. Nejdřív ji ulož, nebo z ní úkoly kliknutím sundej.</translation>
    </message>
    <message>
        <source>It is on your card. Add more, or save the card.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Úkol je na tabulce. Přidej další, nebo ji ulož.</translation>
    </message>
    <message>
        <source>{name} is saved. Play it, print it or give it away in My cards.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Tabulka {name} je uložená. Hrát, tisknout a darovat ji můžeš v Mých tabulkách.</translation>
    </message>
    <message>
        <source>It counts as solved once you have built it yourself.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Jako vyřešené se to počítá, až to postavíš vlastníma rukama.</translation>
    </message>
    <message>
        <source>This one must tip over. Drag its picture on the right the way the gold button shows.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Tenhle se musí překlopit. Táhni jeho obrázek vpravo tam, kam ukazuje zlaté tlačítko.</translation>
    </message>
    <message>
        <source>That is somebody else’s piece. Look at the face on it.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Tenhle dílek patří někomu jinému. Podívej se na obličej na něm.</translation>
    </message>
    <message>
        <source>Fill the glass figure with the pieces.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Vyplň skleněnou figurku dílky.</translation>
    </message>
    <message>
        <source>Waiting for the computer to start…</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Čekáme, až se hra spustí na počítači…</translation>
    </message>
    <message>
        <source>You are likely to finish your card sooner, so this keeps the race even.</source>
        <extracomment>[table/guest_match, match/race]</extracomment>
        <translation>Svou tabulku nejspíš postavíš dřív, takže je to tak fér.</translation>
    </message>
    <message>
        <source>As a team</source>
        <extracomment>The players build one card together, and are not each other&apos;s rivals. [table/guest_team, match/team, table/seat_words, cards/rules_panel]</extracomment>
        <translation>Jako tým</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins today</source>
        <extracomment>Under a name on the podium: the matches that this player has won among these people. For one: “{n} win today” [match/podium]</extracomment>
        <translation>
            <numerusform>Dnes {n} výhra</numerusform>
            <numerusform>Dnes {n} výhry</numerusform>
            <numerusform>Dnes {n} výher</numerusform>
        </translation>
    </message>
    <message>
        <source>Point at a place: click it, or press P or the pad’s Select button.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Ukaž na místo: klikni na něj, nebo stiskni P či Select na ovladači.</translation>
    </message>
    <message>
        <source>To show the others a place, click it or press P.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Chceš-li ostatním ukázat místo, klikni na něj nebo stiskni P.</translation>
    </message>
    <message>
        <source>{place} · {time}</source>
        <extracomment>Under a player&apos;s name, such as &quot;1st · 12.5 s&quot;. [table/seat_words]</extracomment>
        <translation>{place} · {time}</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <extracomment>[table/table]</extracomment>
        <translation>Pokračuj, až budeš chtít.</translation>
    </message>
    <message>
        <source>Build together! Only you can move your pieces. Every finished card earns more sand.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>Stavějte spolu! Každý hýbe jen svými dílky. Za každou hotovou tabulku přibude písek.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards built</source>
        <extracomment>For one: “{n} card built” [table/team_words]</extracomment>
        <translation>
            <numerusform>{n} hotová tabulka</numerusform>
            <numerusform>{n} hotové tabulky</numerusform>
            <numerusform>{n} hotových tabulek</numerusform>
        </translation>
    </message>
    <message>
        <source>A new record for your team!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>Nový rekord vašeho týmu!</translation>
    </message>
    <message>
        <source>Your team’s record: {count}</source>
        <extracomment>[table/team_words, alone/progress]</extracomment>
        <translation>Rekord vašeho týmu: {count}</translation>
    </message>
    <message>
        <source>Skip the card (−{seconds} s)</source>
        <extracomment>A button: the team skips this card, and loses so many seconds. [table/team_words]</extracomment>
        <translation>Jiná tabulka (−{seconds} s)</translation>
    </message>
    <message>
        <source>+{seconds} s of sand!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>+{seconds} s písku!</translation>
    </message>
    <message>
        <source>{name}, your piece is in the way.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>{name}: tvůj dílek překáží.</translation>
    </message>
    <message>
        <source>{name} has the last piece!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>{name} má poslední dílek!</translation>
    </message>
    <message>
        <source>The last piece does not fit that gap. Another has to come out.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>Poslední dílek se do té mezery nevejde. Některý jiný musí ven.</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>A verb: move a piece. There is little room. [art/pad_legend, screens/help, table/legend, phone]</extracomment>
        <translation>Posuň</translation>
    </message>
    <message>
        <source>Look round</source>
        <extracomment>Look at the table from another side. There is little room. [art/pad_legend, table/legend, phone]</extracomment>
        <translation>Pohled</translation>
    </message>
    <message>
        <source>drag the piece</source>
        <extracomment>[table/legend]</extracomment>
        <translation>táhni dílek</translation>
    </message>
    <message>
        <source>Tumble</source>
        <extracomment>Turn the piece, by dragging its picture in the box beside the table. [table/legend]</extracomment>
        <translation>Překlop</translation>
    </message>
    <message>
        <source>drag its picture</source>
        <extracomment>[table/legend]</extracomment>
        <translation>táhni obrázek</translation>
    </message>
    <message>
        <source>drag the table</source>
        <extracomment>[table/legend]</extracomment>
        <translation>táhni stůl</translation>
    </message>
    <message>
        <source>drag or click</source>
        <extracomment>[table/legend]</extracomment>
        <translation>táhni, klikni</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>A verb: turn a piece flat on the table. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>Otoč</translation>
    </message>
    <message>
        <source>roll the wheel</source>
        <extracomment>The mouse&apos;s. There is little room. [table/legend]</extracomment>
        <translation>kolečkem</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>[table/legend]</extracomment>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>arrows, Enter</source>
        <extracomment>[table/legend]</extracomment>
        <translation>šipky, Enter</translation>
    </message>
    <message>
        <source>Take, put</source>
        <extracomment>Under a key or a gamepad&apos;s button: it takes a piece, and puts it down. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>Vzít, položit</translation>
    </message>
    <message>
        <source>Nothing is copied yet. Copy the reply in your chat first.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>Zatím není nic zkopírováno. Nejdřív zkopíruj odpověď z chatu.</translation>
    </message>
    <message>
        <source>Your wins: {won} · losses: {lost}</source>
        <extracomment>Under an opponent&apos;s name: how many challenges against them the player has won and lost. [challenge/menu]</extracomment>
        <translation>Tvoje výhry: {won} · prohry: {lost}</translation>
    </message>
    <message>
        <source>Check my build</source>
        <extracomment>A button: show which of the pieces on the card are right. [alone/practice]</extracomment>
        <translation>Zkontrolovat stavbu</translation>
    </message>
    <message>
        <source>First put this piece back on the table. Then take out the one under the arrow.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Nejdřív vrať tento dílek na stůl. Pak vyndej ten pod šipkou.</translation>
    </message>
    <message>
        <source>You still hold the piece.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Dílek pořád držíš.</translation>
    </message>
    <message>
        <source>To bring a phone back, open {address} on it and type {code}.</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>Telefon vrátíš do hry tak, že na něm otevřeš {address} a napíšeš {code}.</translation>
    </message>
    <message>
        <source>Time to beat: {time} (at {clock})</source>
        <extracomment>The quickest time so far in this round, such as &quot;12.5 s&quot;, and what the hourglass reads then. [match/race]</extracomment>
        <translation>Čas k překonání: {time} (v {clock})</translation>
    </message>
    <message>
        <source>You get {seconds} s less, since you should be quicker with your card.</source>
        <extracomment>{seconds} is a whole number. [match/race]</extracomment>
        <translation>Máš o {seconds} s méně, protože ti tvoje tabulka nejspíš půjde rychleji.</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <extracomment>A button: begin the next round, though somebody at this computer has not said they are ready. [match/race, match/round_end]</extracomment>
        <translation>Přesto začít</translation>
    </message>
    <message>
        <source>Pick another run</source>
        <extracomment>A button: pick another way to race the clock. [alone/solo]</extracomment>
        <translation>Vybrat jiný závod</translation>
    </message>
    <message>
        <source>Save the challenge as a file, to send to a friend</source>
        <extracomment>The title of a file dialog. [challenge/sending]</extracomment>
        <translation>Ulož výzvu jako soubor, který pak pošleš</translation>
    </message>
    <message>
        <source>Your time counts!</source>
        <extracomment>A heading over the table. The friend must beat the time that is taken here. [challenge/setting]</extracomment>
        <translation>Tvůj čas se počítá!</translation>
    </message>
    <message>
        <source>{time} left</source>
        <extracomment>{time} is such as 4:00, on the clock of a run that counts down. [controller/saved_games]</extracomment>
        <translation>zbývá {time}</translation>
    </message>
    <message>
        <source>Only this card</source>
        <extracomment>Among the cards to print: just the one that was picked. [workshop/printing]</extracomment>
        <translation>Jen tato tabulka</translation>
    </message>
    <message>
        <source>Answer, but no record?</source>
        <extracomment>On the button &quot;Show me&quot;, after one click: see the answer, though the run then sets no record? [alone/solo_run]</extracomment>
        <translation>Řešení, ale bez rekordu?</translation>
    </message>
    <message>
        <source>Out for good?</source>
        <extracomment>A button asks this, and takes a second click: the guest cannot come back into this match. [match/match_table]</extracomment>
        <translation>Natrvalo?</translation>
    </message>
    <message numerus="yes">
        <source>Played {n} rounds!</source>
        <extracomment>For one: “Played {n} round!” [match/podium]</extracomment>
        <translation>
            <numerusform>{n} kolo ve hře!</numerusform>
            <numerusform>{n} kola ve hře!</numerusform>
            <numerusform>{n} kol ve hře!</numerusform>
        </translation>
    </message>
    <message>
        <source>Just for fun: no clock, no gems</source>
        <extracomment>A heading, while somebody goes on building after the round has ended. [match/round_end]</extracomment>
        <translation>Jen pro radost: bez času a bez drahokamů</translation>
    </message>
    <message>
        <source>The last card was skipped, for {seconds} s of sand.</source>
        <extracomment>[table/guest_team, match/team]</extracomment>
        <translation>Minulou tabulku jste přeskočili, stálo to {seconds} s.</translation>
    </message>
    <message>
        <source>You have this card already.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Tuto tabulku už máš.</translation>
    </message>
    <message>
        <source>Copy an area first: lines of text, with # for each square.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nejdřív zkopíruj plochu: řádky textu s # za každé políčko.</translation>
    </message>
    <message>
        <source>{time} quicker than your earlier try!</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>O {time} rychleji než tvůj dřívější pokus!</translation>
    </message>
    <message>
        <source>{time} slower than your earlier try.</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>O {time} pomaleji než tvůj dřívější pokus.</translation>
    </message>
    <message>
        <source>Drag the bare table to look from another side. An eye button then appears, to go back.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Táhni za prázdný stůl a podívej se z jiné strany. Pak se objeví tlačítko s okem, které tě vrátí.</translation>
    </message>
    <message>
        <source>Another player has to move a piece first.</source>
        <extracomment>A hint in a team game. [building/hinting]</extracomment>
        <translation>Nejdřív musí pohnout dílkem někdo jiný.</translation>
    </message>
    <message>
        <source>End the round</source>
        <extracomment>A button: do without the second chance. [match/race]</extracomment>
        <translation>Ukončit kolo</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <extracomment>Under a player&apos;s name: the key with which they say that they are ready. [match/race, match/round_end]</extracomment>
        <translation>Stiskni Enter</translation>
    </message>
    <message>
        <source>The fastest time wins the match.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Nejrychlejší čas vyhrává celou hru.</translation>
    </message>
    <message>
        <source>Click to build</source>
        <extracomment>Under a player&apos;s name, on their small card: they can finish it. There is little room. [match/round_end]</extracomment>
        <translation>Klikni a stav</translation>
    </message>
    <message>
        <source>Stuck? You can skip this card from the pause.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Nejde to? V pauze můžete tuhle tabulku přeskočit.</translation>
    </message>
    <message>
        <source>Fill the shape together. Move the pieces that show your animal.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Vyplňte tvar společně. Každý hýbe dílky, na kterých je jeho zvířátko.</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>Under a player&apos;s name: the sand ran out before they had solved their task. [table/seat_words]</extracomment>
        <translation>Došel čas</translation>
    </message>
    <message>
        <source>Starts soon</source>
        <extracomment>Under a player&apos;s name, while their card counts down the seconds until it turns up. [table/seat_words]</extracomment>
        <translation>Brzy začne</translation>
    </message>
    <message>
        <source>{seconds} s less time</source>
        <extracomment>Under a player&apos;s name: in place of a wait, their turn is so many seconds shorter. [table/seat_words]</extracomment>
        <translation>O {seconds} s méně</translation>
    </message>
    <message>
        <source>Tip</source>
        <extracomment>A verb: tip a piece onto another side. There is little room. [art/pad_legend]</extracomment>
        <translation>Překlopit</translation>
    </message>
    <message>
        <source>Another way</source>
        <extracomment>A button: it turns the piece in hand to the next way in which it fits where it is held. [art/pad_legend, screens/help, table/rail, table/legend, phone]</extracomment>
        <translation>Zkus jinak</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>Under a key or a gamepad&apos;s button, a verb: show the team a place. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>Ukázat</translation>
    </message>
    <message>
        <source>Lay aside</source>
        <extracomment>Under a gamepad&apos;s button: it lays a piece on the table, off the card. There is little room. [art/pad_legend]</extracomment>
        <translation>Odložit</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button. [art/pad_legend, table/rail, phone]</extracomment>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>bottom</source>
        <extracomment>The bottom layer. There is little room. [art/plates, phone]</extracomment>
        <translation>dole</translation>
    </message>
    <message>
        <source>top</source>
        <extracomment>The top layer. There is little room. [art/plates, phone]</extracomment>
        <translation>nahoře</translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>The middle layer. There is little room. [art/plates, phone]</extracomment>
        <translation>uprostřed</translation>
    </message>
    <message>
        <source>layer {number}</source>
        <extracomment>[art/plates]</extracomment>
        <translation>{number}. patro</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <extracomment>The four letters that a guest types to join the table. [art/qr]</extracomment>
        <translation>Kód: {code}</translation>
    </message>
    <message>
        <source>Lion</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Lev</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Slon</translation>
    </message>
    <message>
        <source>Monkey</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Opice</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Liška</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>[view/face_words, view/phrasing]</extracomment>
        <translation>Sova</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Žába</translation>
    </message>
    <message>
        <source>Panda</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Kočka</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Králík</translation>
    </message>
    <message>
        <source>Hippo</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Hroch</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Žirafa</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Tučňák</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Červená</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The colour. [view/face_words]</extracomment>
        <translation>Oranžová</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Žlutá</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Zelená</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Tyrkysová</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Modrá</translation>
    </message>
    <message>
        <source>Purple</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Fialová</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Růžová</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Moc pomalu</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Pomalu</translation>
    </message>
    <message>
        <source>Middling</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Tak akorát</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Rychle</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Moc rychle</translation>
    </message>
    <message>
        <source>As good as me</source>
        <extracomment>A computer rival that builds as fast as the player does. [view/face_words]</extracomment>
        <translation>Stejně jako já</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Všechny soubory</translation>
    </message>
    <message>
        <source>There is a file called {name} already. Replace it?</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Soubor {name} už existuje. Chceš ho nahradit?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Nahradit</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Vybrat jiný název</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>The computer&apos;s mouse. [view/hands_words]</extracomment>
        <translation>Myš</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>[view/hands_words]</extracomment>
        <translation>Klávesnice</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <extracomment>[view/hands_words, screens/help]</extracomment>
        <translation>Ovladač</translation>
    </message>
    <message>
        <source>Phone</source>
        <extracomment>[view/hands_words]</extracomment>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Pick somebody to race their replay!</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Vyber si někoho a závoď s jeho záznamem!</translation>
    </message>
    <message>
        <source>Race the clock to set a record.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Rekord získáš v závodě s časem.</translation>
    </message>
    <message>
        <source>Times show here for “{cards}”, solved without a hint.</source>
        <extracomment>{cards} is a kind of cards, such as &quot;The deck&quot;. [alone/progress]</extracomment>
        <translation>Tady uvidíš časy úkolů z „{cards}“ vyřešených bez nápovědy.</translation>
    </message>
    <message>
        <source>Stop waiting for a reply</source>
        <extracomment>A button: the home screen shall no longer ask &quot;Has the reply come?&quot;. [screens/challenges]</extracomment>
        <translation>Už nečekat na odpověď</translation>
    </message>
    <message>
        <source>Mouse for all</source>
        <extracomment>A button: everybody builds with the mouse, one after another. [match/setup]</extracomment>
        <translation>Myš pro všechny</translation>
    </message>
    <message>
        <source>Picked for you: {kind}</source>
        <extracomment>In little room: the game has picked this {kind} of match, such as &quot;Even race&quot;, for these players. [match/setup]</extracomment>
        <translation>Vybráno pro vás: {kind}</translation>
    </message>
    <message>
        <source>A team has no computer players and no real pieces.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>V týmu nehraje počítač ani skutečné dílky.</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds, {seconds} s a card</source>
        <extracomment>How long the match is. The hourglass runs for {seconds}. For one: “{n} round, {seconds} s a card” [match/setup]</extracomment>
        <translation>
            <numerusform>{n} kolo, {seconds}&#xa0;s na tabulku</numerusform>
            <numerusform>{n} kola, {seconds}&#xa0;s na tabulku</numerusform>
            <numerusform>{n} kol, {seconds}&#xa0;s na tabulku</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a layer and draw it. Layer 1 is the bottom, and the others stand on it.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Vyber patro a nakresli ho. Patro 1 je dole a ostatní stojí na něm.</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>What is drawn: a flat area, to be filled so many layers high. [workshop/workshop]</extracomment>
        <translation>Plocha</translation>
    </message>
    <message>
        <source>Figure</source>
        <extracomment>What is drawn: a shape in which each layer is drawn by itself. [workshop/workshop]</extracomment>
        <translation>Figurka</translation>
    </message>
    <message>
        <source>Pick</source>
        <extracomment>Under the digit keys, a verb: choose a piece. There is little room. [table/legend]</extracomment>
        <translation>Vyber</translation>
    </message>
    <message>
        <source>Scan to come back.</source>
        <extracomment>Under the QR code for a guest whose phone has left the table. [table/pane]</extracomment>
        <translation>Naskenuj a vrať se.</translation>
    </message>
    <message>
        <source>Build figures, such as animals</source>
        <extracomment>A tick box: in this match, figures are built in place of the usual cards. [cards/rules_panel]</extracomment>
        <translation>Stavět figurky, třeba zvířata</translation>
    </message>
    <message>
        <source>Three timed solves without hints earn a rank.</source>
        <extracomment>[people/rank]</extracomment>
        <translation>Hodnost dají tři řešení na čas bez nápovědy.</translation>
    </message>
    <message>
        <source>Your pace. Keep it up, and your rank follows.</source>
        <extracomment>Above a plot that rises as a player gets quicker. [widgets/plots]</extracomment>
        <translation>Tvoje tempo. Udrž ho a hodnost tě dožene.</translation>
    </message>
    <message>
        <source>a team is two to four people who build on a screen</source>
        <extracomment>An error: no capital, no full stop. [play/team]</extracomment>
        <translation>tým jsou dva až čtyři lidé, kteří stavějí na obrazovce</translation>
    </message>
    <message>
        <source>To show the others a square, tap or click it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Políčko ostatním ukážeš ťuknutím nebo kliknutím.</translation>
    </message>
    <message>
        <source>That table has closed, or is out of reach. This page keeps looking for it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Ten stůl je zavřený, nebo mimo dosah. Stránka ho hledá dál.</translation>
    </message>
    <message>
        <source>The computer has a new table, with a new code.</source>
        <extracomment>[phone]</extracomment>
        <translation>Na počítači je nový stůl a má nový kód.</translation>
    </message>
    <message>
        <source>To begin with</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Na začátek</translation>
    </message>
    <message>
        <source>Flag</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Vlajka</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Housenka</translation>
    </message>
    <message>
        <source>Flower</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kytka</translation>
    </message>
    <message>
        <source>Chick</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kuřátko</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Beruška</translation>
    </message>
    <message>
        <source>Farm and garden</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Statek a zahrada</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Myš</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kočka</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pes</translation>
    </message>
    <message>
        <source>Duck</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kachna</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Prasátko</translation>
    </message>
    <message>
        <source>Sheep</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ovce</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Želva</translation>
    </message>
    <message>
        <source>Hen</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Slepice</translation>
    </message>
    <message>
        <source>Horse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kůň</translation>
    </message>
    <message>
        <source>Snail</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Šnek</translation>
    </message>
    <message>
        <source>Cow</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kráva</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Králík</translation>
    </message>
    <message>
        <source>In the wild</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>V divočině</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Žába</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Žirafa</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Sova</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Krokodýl</translation>
    </message>
    <message>
        <source>Lion</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Lev</translation>
    </message>
    <message>
        <source>Teddy bear</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Medvídek</translation>
    </message>
    <message>
        <source>Camel</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Velbloud</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Motýl</translation>
    </message>
    <message>
        <source>Elephant</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Slon</translation>
    </message>
    <message>
        <source>At sea</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Na moři</translation>
    </message>
    <message>
        <source>Octopus</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Chobotnice</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Maják</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Plachetnice</translation>
    </message>
    <message>
        <source>Ship</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Loď</translation>
    </message>
    <message>
        <source>Whale</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Velryba</translation>
    </message>
    <message>
        <source>Fish</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ryba</translation>
    </message>
    <message>
        <source>Submarine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ponorka</translation>
    </message>
    <message>
        <source>Shark</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Žralok</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Krab</translation>
    </message>
    <message>
        <source>On the move</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Na cestách</translation>
    </message>
    <message>
        <source>Car</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Crane</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Jeřáb</translation>
    </message>
    <message>
        <source>Bus</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Autobus</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Letadlo</translation>
    </message>
    <message>
        <source>Rocket</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Raketa</translation>
    </message>
    <message>
        <source>Steam engine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Lokomotiva</translation>
    </message>
    <message>
        <source>Tractor</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Traktor</translation>
    </message>
    <message>
        <source>Fire engine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Hasičské auto</translation>
    </message>
    <message>
        <source>Lorry</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Náklaďák</translation>
    </message>
    <message>
        <source>In town</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ve městě</translation>
    </message>
    <message>
        <source>Stairs</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Schody</translation>
    </message>
    <message>
        <source>House</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Dům</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Most</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Věž</translation>
    </message>
    <message>
        <source>Church</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kostel</translation>
    </message>
    <message>
        <source>Windmill</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Větrný mlýn</translation>
    </message>
    <message>
        <source>Factory</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Továrna</translation>
    </message>
    <message>
        <source>Castle</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Hrad</translation>
    </message>
    <message>
        <source>At home</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Doma</translation>
    </message>
    <message>
        <source>Candle</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Svíčka</translation>
    </message>
    <message>
        <source>Bed</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Postel</translation>
    </message>
    <message>
        <source>Chair</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Židle</translation>
    </message>
    <message>
        <source>Television</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Televize</translation>
    </message>
    <message>
        <source>Boot</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>Cup</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Hrnek</translation>
    </message>
    <message>
        <source>Piano</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Klavír</translation>
    </message>
    <message>
        <source>Camera</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Foťák</translation>
    </message>
    <message>
        <source>Telephone</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Teapot</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Konvice</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Dort</translation>
    </message>
    <message>
        <source>Sofa</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pohovka</translation>
    </message>
    <message>
        <source>From stories</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Z pohádek</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Zmrzlina</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Koruna</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Jednorožec</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Jabloň</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Houba</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Stromeček</translation>
    </message>
    <message>
        <source>Trophy</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pohár</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Dinosaurus</translation>
    </message>
    <message>
        <source>Dragon</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Drak</translation>
    </message>
    <message>
        <source>For experts: the Soma pieces</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pro experty: dílky Soma</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ježek</translation>
    </message>
    <message>
        <source>Bath</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Vana</translation>
    </message>
    <message>
        <source>Kangaroo</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Klokan</translation>
    </message>
    <message>
        <source>Cube</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Krychle</translation>
    </message>
    <message>
        <source>Igloo</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Iglú</translation>
    </message>
    <message>
        <source>Spider</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pavouk</translation>
    </message>
    <message>
        <source>Reindeer</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Sob</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Veverka</translation>
    </message>
    <message>
        <source>Balloon</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Balon</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pyramida</translation>
    </message>
    <message>
        <source>Motorbike</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Motorka</translation>
    </message>
    <message>
        <source>Rhino</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Nosorožec</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Mrakodrap</translation>
    </message>
    <message>
        <source>Real pieces</source>
        <extracomment>The wooden pieces from the board game&apos;s box. [table/guest_lobby, table/guest_tiles, view/hands_words]</extracomment>
        <translation>Pravé dílky</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <extracomment>A land on the map: a meadow with tall stones. It teaches standing pieces up. [view/journey_words]</extracomment>
        <translation>Kamenná louka</translation>
    </message>
    <message>
        <source>Corner Canyon</source>
        <extracomment>A land on the map. It teaches filling the tightest corner first. [view/journey_words]</extracomment>
        <translation>Klikatý kaňon</translation>
    </message>
    <message>
        <source>Mirror Lake</source>
        <extracomment>A land on the map. It teaches pieces that are mirror images. [view/journey_words]</extracomment>
        <translation>Zrcadlové jezero</translation>
    </message>
    <message>
        <source>Gap Gorge</source>
        <extracomment>A land on the map: a savanna with a gorge. It teaches leaving no gaps. [view/journey_words]</extracomment>
        <translation>Děravá rokle</translation>
    </message>
    <message>
        <source>Overhang Falls</source>
        <extracomment>A land on the map: a waterfall over a cave. It teaches sliding one piece under another. [view/journey_words]</extracomment>
        <translation>Skryté vodopády</translation>
    </message>
    <message>
        <source>Counting Peaks</source>
        <extracomment>A land on the map: snowy mountains. It teaches counting cubes. [view/journey_words]</extracomment>
        <translation>Počtářské hory</translation>
    </message>
    <message>
        <source>Flat pieces can stand up.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Placaté dílky můžou i stát.</translation>
    </message>
    <message>
        <source>Fill the tightest corner first.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Začni nejtěsnějším rohem.</translation>
    </message>
    <message>
        <source>Mirror twins are not the same.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Zrcadlová dvojčata nejsou stejná.</translation>
    </message>
    <message>
        <source>Never leave a gap that nothing fills.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Nenech mezeru, kterou nic nezaplní.</translation>
    </message>
    <message>
        <source>A piece can slide under another.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Dílek jde zasunout pod jiný.</translation>
    </message>
    <message>
        <source>Count the cubes before you build.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Nejdřív počítej kostičky, pak stav.</translation>
    </message>
    <message>
        <source>We must fill two layers. If this piece lies flat, the other cannot fill the glowing gap.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Musíme zaplnit dvě patra. Když tenhle dílek leží, ten druhý svítící mezeru nezaplní.</translation>
    </message>
    <message>
        <source>So tip the piece over, and stand it up!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Tak dílek překlop a postav ho!</translation>
    </message>
    <message>
        <source>Now the other piece fits. When you are stuck, stand a piece up.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Teď se vejde i ten druhý. Když nevíš, jak dál, zkus nějaký dílek postavit.</translation>
    </message>
    <message>
        <source>Where do you start? Look for the tightest corner. Here it is, glowing.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Kde začít? Najdi nejtěsnější roh. Tady svítí.</translation>
    </message>
    <message>
        <source>Only one piece can reach it, so that piece goes in first.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Dosáhne do něj jen jeden dílek, a tak jde první.</translation>
    </message>
    <message>
        <source>Now the rest is easy. Wide spaces can wait until last.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Zbytek už je hračka. Velká místa můžou počkat nakonec.</translation>
    </message>
    <message>
        <source>Twins are like your two hands. The glowing gap fits only the twin that we don’t have!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Dvojčata jsou jako tvoje ruce. Do svítící mezery pasuje jen to, které nemáme!</translation>
    </message>
    <message>
        <source>No turning makes one twin into the other. So move the other piece, to change the gap.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Ať točíš, jak chceš, z jednoho dvojčete druhé neuděláš. Přendej tedy druhý dílek a mezera se změní.</translation>
    </message>
    <message>
        <source>Now the gap twists the same way as our twin, and it fits.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Teď je mezera zahnutá stejně jako naše dvojče, a to se do ní vejde.</translation>
    </message>
    <message>
        <source>This piece fits, but look: it shuts in two cubes. No piece here is that small!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Tenhle dílek se vejde, ale podívej: zavře dvě kostičky. Tak malý dílek tu nemáme!</translation>
    </message>
    <message>
        <source>Put it this way instead, and every empty cube can still be reached.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Polož ho radši takhle. Pak se dostaneš na každé prázdné místo.</translation>
    </message>
    <message>
        <source>After each piece, look for gaps. It saves a lot of time.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Po každém dílku se podívej po mezerách. Ušetříš spoustu času.</translation>
    </message>
    <message>
        <source>This piece makes a little cave. Can we still fill it?</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Pod tímhle dílkem vznikla jeskyňka. Půjde ještě zaplnit?</translation>
    </message>
    <message>
        <source>Yes! Hold a piece over the cave, and it slides underneath by itself.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Půjde! Podrž dílek nad jeskyňkou a sám se do ní zasune.</translation>
    </message>
    <message>
        <source>A cave is fine, as long as a piece can reach into it.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Jeskyňka nevadí, pokud do ní nějaký dílek dosáhne.</translation>
    </message>
    <message>
        <source>Two rooms! Count the cubes of the small one, top and bottom.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Dva pokojíčky! Spočítej kostičky v tom malém, nahoře i dole.</translation>
    </message>
    <message>
        <source>Now count the cubes of the pieces. These add up to just that number.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Teď spočítej kostičky dílků. Tyhle jich mají dohromady přesně tolik.</translation>
    </message>
    <message>
        <source>The others must go in the big room. Counting saved a lot of trying.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Ostatní patří do velkého pokoje. Počítání nám ušetřilo spoustu zkoušení.</translation>
    </message>
    <message>
        <source>A new trick</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Nový trik</translation>
    </message>
    <message>
        <source>Build it</source>
        <extracomment>A kind of stop on the journey: build a whole task. [view/journey_words]</extracomment>
        <translation>Postav to</translation>
    </message>
    <message>
        <source>Finish the build</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Dokonči stavbu</translation>
    </message>
    <message>
        <source>Find the wrong piece</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Najdi špatný dílek</translation>
    </message>
    <message>
        <source>Choose the pieces</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Vyber dílky</translation>
    </message>
    <message>
        <source>Find a second solution</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Najdi druhé řešení</translation>
    </message>
    <message>
        <source>Beat the sand</source>
        <extracomment>A kind of stop on the journey: finish before the hourglass runs out. [view/journey_words]</extracomment>
        <translation>Předběhni písek</translation>
    </message>
    <message>
        <source>The big race</source>
        <extracomment>The last stop of a land: a short match against its animal. [view/journey_words]</extracomment>
        <translation>Velký závod</translation>
    </message>
    <message>
        <source>Now you! Follow the hand, and use the trick.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Teď ty! Sleduj ruku a použij trik.</translation>
    </message>
    <message>
        <source>The build has been started for you. Fit in the rest.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Stavba už je začatá. Doplň zbytek.</translation>
    </message>
    <message>
        <source>One piece on the card is in the wrong place. Lift it out, and then finish the build.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Jeden dílek na tabulce leží špatně. Vyndej ho a stavbu dokonči.</translation>
    </message>
    <message>
        <source>Those are the ones! Now fit them in.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>To jsou ony! Teď je tam naskládej.</translation>
    </message>
    <message>
        <source>The picture shows one solution. Build a different one.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Na obrázku je jedno řešení. Postav jiné.</translation>
    </message>
    <message>
        <source>Fill the area before the sand runs out.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Zaplň plochu, než se přesype písek.</translation>
    </message>
    <message>
        <source>Build it all by yourself for three stars.</source>
        <extracomment>Encourages a player who was helped, and so got fewer stars. It must not sound like a reproach. [view/journey_words]</extracomment>
        <translation>Postav to bez pomoci a získáš tři hvězdy.</translation>
    </message>
    <message>
        <source>Finish before the sand runs out for three stars.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Stihni to, než se přesype písek, a získáš tři hvězdy.</translation>
    </message>
    <message>
        <source>Choose right at the first try for three stars.</source>
        <extracomment>After a wrong choice of piece, which cost a star. [view/journey_words]</extracomment>
        <translation>Vyber správně hned napoprvé a získáš tři hvězdy.</translation>
    </message>
    <message>
        <source>Stop {number}: {kind}</source>
        <extracomment>A place on the journey&apos;s map, and what is done there: &quot;Stop 5: Beat the sand&quot;. [view/journey_words]</extracomment>
        <translation>Zastávka {number}: {kind}</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>For one: “{n} star” [view/journey_words]</extracomment>
        <translation>
            <numerusform>{n} hvězda</numerusform>
            <numerusform>{n} hvězdy</numerusform>
            <numerusform>{n} hvězd</numerusform>
        </translation>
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
        <source>Newcomer</source>
        <extracomment>In place of a rank, for a player whose pace is not known yet. [table/ranks]</extracomment>
        <translation>Nováček</translation>
    </message>
    <message>
        <source>Cube Scout</source>
        <extracomment>Rank 1 of 10. Every rank should sound good to a child, and fit a girl as well as a boy. [table/ranks]</extracomment>
        <translation>Bystré oko</translation>
    </message>
    <message>
        <source>Cube Stacker</source>
        <extracomment>Rank 2 of 10. [table/ranks]</extracomment>
        <translation>Šikovné ruce</translation>
    </message>
    <message>
        <source>House Builder</source>
        <extracomment>Rank 3 of 10. [table/ranks]</extracomment>
        <translation>Stavitel domů</translation>
    </message>
    <message>
        <source>Bridge Builder</source>
        <extracomment>Rank 4 of 10. [table/ranks]</extracomment>
        <translation>Stavitel mostů</translation>
    </message>
    <message>
        <source>Tower Builder</source>
        <extracomment>Rank 5 of 10. [table/ranks]</extracomment>
        <translation>Stavitel věží</translation>
    </message>
    <message>
        <source>Castle Builder</source>
        <extracomment>Rank 6 of 10. [table/ranks]</extracomment>
        <translation>Stavitel hradů</translation>
    </message>
    <message>
        <source>Architect</source>
        <extracomment>Rank 7 of 10. [table/ranks]</extracomment>
        <translation>Architekt</translation>
    </message>
    <message>
        <source>Master Builder</source>
        <extracomment>Rank 8 of 10. [table/ranks]</extracomment>
        <translation>Mistr stavitel</translation>
    </message>
    <message>
        <source>Cube Wizard</source>
        <extracomment>Rank 9 of 10. [table/ranks]</extracomment>
        <translation>Kouzelník</translation>
    </message>
    <message>
        <source>Cube Legend</source>
        <extracomment>Rank 10 of 10. [table/ranks]</extracomment>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>New rank for {name}: {rank}!</source>
        <extracomment>[table/ranks]</extracomment>
        <translation>{name} má novou hodnost: {rank}!</translation>
    </message>
    <message>
        <source>Even race</source>
        <extracomment>A match in which everyone gets cards that suit their own pace, so that all have the same chance. [view/pace_words]</extracomment>
        <translation>Vyrovnaná hra</translation>
    </message>
    <message>
        <source>Step {step}</source>
        <extracomment>How hard the cards of an even race are, from 1 to 12, like the steps of a ladder. [view/pace_words]</extracomment>
        <translation>Příčka {step}</translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: {n} pieces</source>
        <extracomment>For one: “Step {step}: {n} piece” [view/pace_words]</extracomment>
        <translation>
            <numerusform>Příčka {step}: {n} dílek</numerusform>
            <numerusform>Příčka {step}: {n} dílky</numerusform>
            <numerusform>Příčka {step}: {n} dílků</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: {fewest} or {n} pieces</source>
        <extracomment>For one: “Step {step}: {fewest} or {n} piece” [view/pace_words]</extracomment>
        <translation>
            <numerusform>Příčka {step}: {fewest} nebo {n} dílek</numerusform>
            <numerusform>Příčka {step}: {fewest} nebo {n} dílky</numerusform>
            <numerusform>Příčka {step}: {fewest} nebo {n} dílků</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at once</source>
        <extracomment>[table/guest_tiles]</extracomment>
        <translation>Začíná hned</translation>
    </message>
    <message numerus="yes">
        <source>Waits {n} seconds</source>
        <extracomment>Beside a player&apos;s name: their card turns up this long after the hourglass is turned. For one: “Waits {n} second” [table/guest_tiles, table/seat_words]</extracomment>
        <translation>
            <numerusform>Čeká {n} sekundu</numerusform>
            <numerusform>Čeká {n} sekundy</numerusform>
            <numerusform>Čeká {n} sekund</numerusform>
        </translation>
    </message>
    <message>
        <source>The game picks a step to make the race even. Or pick one yourself: 1 is the easiest.</source>
        <extracomment>[view/pace_words]</extracomment>
        <translation>Hra vybírá příčku tak, aby měli všichni stejnou šanci. Nebo si vyber: 1 je nejlehčí.</translation>
    </message>
    <message>
        <source>Ubongo cards</source>
        <extracomment>[view/printing, helpers/printer]</extracomment>
        <translation>Tabulky Ubongo</translation>
    </message>
    <message>
        <source>there are no cards to print: make one in the workshop first</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>není co tisknout: nejdřív si v dílně vyrob tabulku</translation>
    </message>
    <message>
        <source>Name, picture and age</source>
        <extracomment>[controller/choosing, screens/players]</extracomment>
        <translation>Jméno, obrázek a věk</translation>
    </message>
    <message numerus="yes">
        <source>{n} days left</source>
        <extracomment>Under a removed player: for so long they can still be brought back. For one: “{n} day left” [controller/removing]</extracomment>
        <translation>
            <numerusform>ještě {n} den</numerusform>
            <numerusform>ještě {n} dny</numerusform>
            <numerusform>ještě {n} dní</numerusform>
        </translation>
    </message>
    <message>
        <source>Their results and records go too. For {days} days you can bring them back under “Remove a player”. Then they are erased, also from the backups that the game makes itself.</source>
        <extracomment>{days} is 30. [controller/removing]</extracomment>
        <translation>Zmizí i výsledky a rekordy. Ještě {days} dní to můžeš vrátit pod „Odebrat hráče“. Potom se všechno smaže, i ze záloh, které si hra dělá sama.</translation>
    </message>
    <message>
        <source>Hold this button and push a direction to tip it over.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Podrž toto tlačítko a směrem dílek překlop.</translation>
    </message>
    <message>
        <source>Press {number}, and then {key}.</source>
        <extracomment>Two keys of the keyboard. {number} is a digit, and {key} is the sign on the other. [building/hinting]</extracomment>
        <translation>Stiskni {number} a potom {key}.</translation>
    </message>
    <message>
        <source>This card is too large to look through.</source>
        <extracomment>[building/miss, network/aids]</extracomment>
        <translation>Tahle tabulka je na prozkoumání moc velká.</translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces were right.</source>
        <extracomment>For one: “{n} piece was right.” [building/miss, phone]</extracomment>
        <translation>
            <numerusform>{n} dílek byl správně.</numerusform>
            <numerusform>{n} dílky byly správně.</numerusform>
            <numerusform>{n} dílků bylo správně.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close! You were just one piece away.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>Těsně! Chyběl ti jediný dílek.</translation>
    </message>
    <message>
        <source>This piece is a good one to begin with.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>Tímhle dílkem je dobré začít.</translation>
    </message>
    <message>
        <source>The piece under the arrow left a gap that nothing fills.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>Dílek pod šipkou nechal mezeru, kterou nic nezaplní.</translation>
    </message>
    <message>
        <source>The piece under the arrow left no room for another.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>Dílek pod šipkou nenechal místo pro jiný.</translation>
    </message>
    <message>
        <source>With the piece under the arrow there, the others no longer fit.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>Když je tam dílek pod šipkou, ostatní se už nevejdou.</translation>
    </message>
    <message>
        <source>Is the area full, with nothing sticking out? Any solution counts.</source>
        <extracomment>[table/guest_match, match/check]</extracomment>
        <translation>Je plocha plná a nic nepřečnívá? Platí každé řešení.</translation>
    </message>
    <message>
        <source>Out of the play-off?</source>
        <extracomment>On a button, after one click: going on would put that player out of the play-off. [match/match_link]</extracomment>
        <translation>Vyřadit z rozstřelu?</translation>
    </message>
    <message>
        <source>Oops!</source>
        <extracomment>A computer rival has had to take a piece out again. [table/seat_words]</extracomment>
        <translation>Jejda!</translation>
    </message>
    <message>
        <source>Nearly there!</source>
        <extracomment>A computer rival has one piece left. [table/seat_words]</extracomment>
        <translation>Už to bude!</translation>
    </message>
    <message>
        <source>Hmm…</source>
        <extracomment>A computer rival is thinking. [table/seat_words]</extracomment>
        <translation>Hmm…</translation>
    </message>
    <message>
        <source>Dropped out</source>
        <extracomment>Under a player&apos;s name: the table went on without them, so they are out of the play-off. [table/seat_words]</extracomment>
        <translation>Mimo hru</translation>
    </message>
    <message>
        <source>the printer did not take the pages</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>tiskárna stránky nepřijala</translation>
    </message>
    <message>
        <source>This ruler must be 10 cm long. If it is not, print at 100 %.</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Toto pravítko musí měřit 10 cm. Jestli neměří, tiskni na 100&#xa0;%.</translation>
    </message>
    <message>
        <source>Ubongo Desktop, an unofficial fan project</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Ubongo Desktop, neoficiální projekt fanoušků</translation>
    </message>
    <message>
        <source>card {card} does not fit on the page with cubes of {cube} mm</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>tabulka {card} se s kostičkami o hraně {cube} mm nevejde na stránku</translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <extracomment>For one: “{n} layer” [view/printing, table/real_station, phone]</extracomment>
        <translation>
            <numerusform>{n} patro</numerusform>
            <numerusform>{n} patra</numerusform>
            <numerusform>{n} pater</numerusform>
        </translation>
    </message>
    <message>
        <source>Solutions for {card}</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Řešení tabulky {card}</translation>
    </message>
    <message>
        <source>The layers, seen from above</source>
        <extracomment>[view/printing, building/space_view]</extracomment>
        <translation>Patra při pohledu shora</translation>
    </message>
    <message>
        <source>Play today’s task</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Hrát dnešní úkol</translation>
    </message>
    <message>
        <source>Everyone gets the same one today. Solving it earns a draw from the bag.</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Všichni mají dnes stejný. Když ho vyřešíš, smíš si sáhnout do sáčku.</translation>
    </message>
    <message numerus="yes">
        <source>{n} days in a row</source>
        <extracomment>The task of the day was solved on so many days in a row. For one: “{n} day in a row” [alone/daily, screens/home]</extracomment>
        <translation>
            <numerusform>{n} den v řadě</numerusform>
            <numerusform>{n} dny v řadě</numerusform>
            <numerusform>{n} dní v řadě</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak!</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Dnes je první den!</translation>
    </message>
    <message>
        <source>Solved! A new one comes tomorrow, and the other levels have theirs.</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Vyřešeno! Nový bude zítra. Každý stupeň má ale svůj.</translation>
    </message>
    <message>
        <source>For the fastest</source>
        <extracomment>Stands by the gem that the fastest player wins. [alone/first_race]</extracomment>
        <translation>Pro nejrychlejšího</translation>
    </message>
    <message>
        <source>From the bag, for solving</source>
        <extracomment>Stands by a gem. [alone/first_race]</extracomment>
        <translation>Ze sáčku za vyřešení</translation>
    </message>
    <message>
        <source>Code or card ID</source>
        <extracomment>In an empty field: a task&apos;s code from a friend, or the ID that is printed on a card. [alone/gallery]</extracomment>
        <translation>Kód nebo číslo tabulky</translation>
    </message>
    <message>
        <source>Give to…</source>
        <extracomment>Leaves one of your own cards for another player, who finds it on their home screen. [alone/gallery]</extracomment>
        <translation>Darovat…</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>A button: save a card as a file. [alone/gallery]</extracomment>
        <translation>Uložit</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>A button: bring in a card from a file. [alone/gallery]</extracomment>
        <translation>Načíst</translation>
    </message>
    <message>
        <source>Pick a card, then one of its tasks. There is no clock, and hints are free.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Vyber si tabulku a pak jeden její úkol. Čas neběží a nápověda je zdarma.</translation>
    </message>
    <message>
        <source>Play the code</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Hrát podle kódu</translation>
    </message>
    <message>
        <source>Print</source>
        <extracomment>A button. [alone/gallery, workshop/printing]</extracomment>
        <translation>Tisk</translation>
    </message>
    <message>
        <source>No cards yet. Make one in the workshop.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Zatím tu nic není. Vyrob si tabulku v dílně.</translation>
    </message>
    <message>
        <source>Click a task to play it</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Klikni na úkol a hraj</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Hráč</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>Hodnost</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>Časy</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>[alone/progress, people/player_bar]</extracomment>
        <translation>Stupeň</translation>
    </message>
    <message>
        <source>with “Another way”</source>
        <extracomment>[alone/progress, alone/solo, building/run_board]</extracomment>
        <translation>se „Zkus jinak“</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Zatím bez rekordu</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>Best results. [alone/progress]</extracomment>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>[alone/progress, screens/home]</extracomment>
        <translation>Pokroky</translation>
    </message>
    <message numerus="yes">
        <source>tasks solved</source>
        <extracomment>Stands below a large number. For one: “task solved” [alone/progress]</extracomment>
        <translation>
            <numerusform>vyřešený úkol</numerusform>
            <numerusform>vyřešené úkoly</numerusform>
            <numerusform>vyřešených úkolů</numerusform>
        </translation>
    </message>
    <message>
        <source>matches won</source>
        <extracomment>Stands below two large numbers, such as 3 / 5. [alone/progress]</extracomment>
        <translation>vyhrané hry</translation>
    </message>
    <message numerus="yes">
        <source>days in a row</source>
        <extracomment>Stands below a large number. For one: “day in a row” [alone/progress]</extracomment>
        <translation>
            <numerusform>den v řadě</numerusform>
            <numerusform>dny v řadě</numerusform>
            <numerusform>dní v řadě</numerusform>
        </translation>
    </message>
    <message>
        <source>stops reached</source>
        <extracomment>Stands below two large numbers, such as 11 / 66: the places on the journey&apos;s map. [alone/progress]</extracomment>
        <translation>zastávek</translation>
    </message>
    <message>
        <source>Solve tasks against the clock without hints, and your rank shows here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Vyřeš úkoly na čas bez nápovědy a uvidíš tu svou hodnost.</translation>
    </message>
    <message>
        <source>As many as you can</source>
        <extracomment>A heading: solve as many tasks as you can in the time. [alone/solo]</extracomment>
        <translation>Co nejvíc úkolů</translation>
    </message>
    <message>
        <source>As fast as you can</source>
        <extracomment>A heading: solve so many tasks as fast as you can. [alone/solo]</extracomment>
        <translation>Co nejrychleji</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <extracomment>[alone/solo, screens/doors]</extracomment>
        <translation>Závod s časem</translation>
    </message>
    <message>
        <source>Pick a run to start it. A card that is too hard can be set aside.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Vyber si závod a hned se začne. Moc těžkou tabulku můžeš odložit.</translation>
    </message>
    <message>
        <source>Record: {result}</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Rekord: {result}</translation>
    </message>
    <message>
        <source>Solve three tasks, and send them</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Vyřeš tři úkoly a pošli je</translation>
    </message>
    <message>
        <source>Copy it from the chat first</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Nejdřív ji zkopíruj z chatu</translation>
    </message>
    <message>
        <source>Or drop its file here</source>
        <extracomment>Under &quot;Open a challenge&quot;: drag its file onto the window. [screens/challenges]</extracomment>
        <translation>Nebo sem přetáhni její soubor</translation>
    </message>
    <message>
        <source>Race somebody far away. They need only a browser.</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Změř síly s někým, kdo je daleko. Stačí mu prohlížeč.</translation>
    </message>
    <message>
        <source>A new one every day</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Každý den nový</translation>
    </message>
    <message>
        <source>Beat your record</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Překonej svůj rekord</translation>
    </message>
    <message>
        <source>Any card, no hurry</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Cokoli a beze spěchu</translation>
    </message>
    <message>
        <source>From far away</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Na dálku</translation>
    </message>
    <message>
        <source>The first steps</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>První krůčky</translation>
    </message>
    <message>
        <source>On your own</source>
        <extracomment>[screens/doors, screens/home]</extracomment>
        <translation>Jen ty</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>[screens/doors, screens/settings]</extracomment>
        <translation>Nastavení</translation>
    </message>
    <message>
        <source>Language, sound, colours</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Jazyk, zvuk, barvy</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>[screens/doors, screens/help]</extracomment>
        <translation>Pravidla</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>[screens/doors, screens/help]</extracomment>
        <translation>Jak se hraje</translation>
    </message>
    <message>
        <source>Workshop</source>
        <extracomment>[screens/doors, workshop/workshop]</extracomment>
        <translation>Dílna</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Nakresli si vlastní</translation>
    </message>
    <message>
        <source>Print new cards</source>
        <extracomment>For people who own the board game, with its real pieces. [screens/doors]</extracomment>
        <translation>Tisk tabulek</translation>
    </message>
    <message>
        <source>For the real pieces</source>
        <extracomment>For people who own the board game, with its real pieces. [screens/doors]</extracomment>
        <translation>Pro opravdové dílky</translation>
    </message>
    <message>
        <source>Everything in one file</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Všechno v jednom souboru</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button: close the game. [screens/doors]</extracomment>
        <translation>Ukončit</translation>
    </message>
    <message>
        <source>See you soon!</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Zase brzy ahoj!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that leads to the settings, the workshop and the like. [screens/doors, screens/home]</extracomment>
        <translation>Další</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A heading in the rules: roll the die. [screens/help]</extracomment>
        <translation>Hoď</translation>
    </message>
    <message>
        <source>Everyone turns up a card of their own level. One roll of the die picks the task on every card.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Každý si otočí tabulku svého stupně. Jeden hod kostkou vybere úkol všem.</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>A heading in the rules, and a verb. [screens/help]</extracomment>
        <translation>Stav</translation>
    </message>
    <message>
        <source>Fill the light area as high as its frame, usually two layers: no gaps, and nothing sticking out.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Zastav světlou plochu až po rámeček, obvykle dvě patra. Nic nesmí chybět ani přečnívat.</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A heading in the rules, and a verb. [screens/help]</extracomment>
        <translation>Závoď</translation>
    </message>
    <message>
        <source>All build at once, or in turn if they share a mouse. If nobody solves their task, everyone gets a second chance.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Stavíte najednou, u jedné myši po sobě. Když nikdo nestihne přesýpací hodiny, přijde kolo druhé šance.</translation>
    </message>
    <message>
        <source>Win gems</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Sbírej drahokamy</translation>
    </message>
    <message>
        <source>The fastest gets a sapphire, the second an amber. Everyone who solved also draws a gem from the bag.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Nejrychlejší dostane safír, druhý jantar. Kdo úkol vyřeší, vytáhne si navíc drahokam ze sáčku.</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>A heading in the rules: count the points. [screens/help]</extracomment>
        <translation>Počítej</translation>
    </message>
    <message>
        <source>After nine rounds the most points win. A tie is played off: the first to solve one more card wins.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Po devíti kolech vyhrává, kdo má nejvíc bodů. Při remíze rozhodne rozstřel o jednu tabulku.</translation>
    </message>
    <message>
        <source>Low pieces first</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Stav odspodu</translation>
    </message>
    <message>
        <source>A piece sinks as low as it fits, even under an overhang. One for the top layer needs something under it.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Dílek klesne co nejníž, třeba i pod převis. Dílek v horním patře musí na něčem ležet.</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again to drop it. Cubes that don’t fit are crossed. Esc puts it back.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Dílek táhni, nebo ho kliknutím zvedni a dalším polož. Co se nevejde, má křížek. Esc dílek vrátí.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>A heading, and a verb: turn a piece. [screens/help, table/legend]</extracomment>
        <translation>Otoč</translation>
    </message>
    <message>
        <source>Tumble it: drag its picture, or drag with the right button. The wheel spins it. Or press Q, W, E, A, S or D.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Táhni jeho obrázek, nebo táhni pravým tlačítkem. Kolečko s ním točí. Jde to i klávesami Q, W, E, A, S a D.</translation>
    </message>
    <message>
        <source>Hold the piece over a square. Each press turns it to the next way that fits there.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Podrž dílek nad políčkem. Každé zmáčknutí ho natočí jinak, aby tam pasoval.</translation>
    </message>
    <message>
        <source>With a finger</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Prstem</translation>
    </message>
    <message>
        <source>Drag a piece, or tap it and then a square. Drag the bare table to look round.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Dílek táhni, nebo ťukni na něj a pak na políčko. Tahem za prázdný stůl se rozhlédneš.</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <extracomment>[screens/help, phone]</extracomment>
        <translation>Bez myši</translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, Enter drops it, and Shift with the arrows looks round.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Číslice nebo mezerník dílek vybere, šipky ho posunou, Enter položí. Shift se šipkami otáčí stolem.</translation>
    </message>
    <message>
        <source>More keys</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Další klávesy</translation>
    </message>
    <message>
        <source>{undo} undoes, {redo} redoes, C clears the card, R resets the view, H gives a hint, and Esc pauses.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>{undo} vrací tah, {redo} ho zopakuje, C uklidí tabulku, R srovná pohled, H napoví a Esc je pauza.</translation>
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
        <source>Controls</source>
        <extracomment>How to use the mouse, the keys and the fingers. [screens/help, phone]</extracomment>
        <translation>Ovládání</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A tab: about this program. [screens/help]</extracomment>
        <translation>O hře</translation>
    </message>
    <message>
        <source>F1 brings you here from anywhere, and Esc takes you back.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>F1 tě sem přivede odkudkoli a Esc tě vrátí zpátky.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more games</source>
        <extracomment>For one: “{n} more game” [screens/home]</extracomment>
        <translation>
            <numerusform>{n} další hra</numerusform>
            <numerusform>{n} další hry</numerusform>
            <numerusform>{n} dalších her</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} left you a card</source>
        <extracomment>{name} is a player. Below it stands the name of the card. [screens/home]</extracomment>
        <translation>{name} ti posílá tabulku</translation>
    </message>
    <message>
        <source>A card for you</source>
        <extracomment>{name} is a player. Below it stands the name of the card. [screens/home]</extracomment>
        <translation>Tabulka pro tebe</translation>
    </message>
    <message>
        <source>Open it</source>
        <extracomment>A button: look at the card that somebody left for you. [screens/home]</extracomment>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>Has the reply come?</source>
        <extracomment>Above &quot;Paste it here&quot;: the reply to a challenge that the player has sent. [screens/home]</extracomment>
        <translation>Přišla odpověď?</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <extracomment>Above &quot;Paste it here&quot;: the reply to a challenge that the player has sent. [screens/home]</extracomment>
        <translation>Vlož ji sem</translation>
    </message>
    <message>
        <source>New here? It takes two minutes to learn.</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Jsi tu poprvé? Naučíš se to za dvě minuty.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The largest button of the home screen: start a match. [screens/home]</extracomment>
        <translation>Hrát</translation>
    </message>
    <message>
        <source>A match for 2 to 4</source>
        <extracomment>Under &quot;Play&quot;: with other people, or against the computer. [screens/home]</extracomment>
        <translation>Hra pro 2 až 4</translation>
    </message>
    <message>
        <source>Task of the day, and more</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Úkol dne a další</translation>
    </message>
    <message>
        <source>You have been to every stop!</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Všechny zastávky máš za sebou!</translation>
    </message>
    <message>
        <source>Draw a gem</source>
        <extracomment>Take one from the bag, without looking. [match/round_end, screens/home, box/bag]</extracomment>
        <translation>Vytáhnout drahokam</translation>
    </message>
    <message>
        <source>Chest</source>
        <extracomment>A treasure chest, for a player&apos;s gems. [screens/home, journey/map]</extracomment>
        <translation>Truhla</translation>
    </message>
    <message>
        <source>A ruby!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Rubín!</translation>
    </message>
    <message>
        <source>A sapphire!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Safír!</translation>
    </message>
    <message>
        <source>An emerald!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Smaragd!</translation>
    </message>
    <message>
        <source>An amber!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Jantar!</translation>
    </message>
    <message>
        <source>{points} to go until: {look}</source>
        <extracomment>{look} is a decoration for the table or the pieces, such as Beach. {points} is such as &quot;7 points&quot;. [journey/chest]</extracomment>
        <translation>Ještě {points} a máš: {look}</translation>
    </message>
    <message>
        <source>Reach in again.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Sáhni tam ještě jednou.</translation>
    </message>
    <message>
        <source>It goes in your chest.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Putuje do tvé truhly.</translation>
    </message>
    <message>
        <source>Solve a stop or the task of the day to draw a gem.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Vyřeš zastávku nebo úkol dne a vytáhneš si drahokam.</translation>
    </message>
    <message>
        <source>{name}’s chest</source>
        <extracomment>{name} is a player&apos;s name. [journey/chest]</extracomment>
        <translation>Truhla: {name}</translation>
    </message>
    <message>
        <source>Every gem from your matches, the journey and the daily task. They are yours for good.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Všechny drahokamy z her, z výpravy a z úkolů dne. Jsou navždycky tvoje.</translation>
    </message>
    <message>
        <source>Piece {number}</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>Dílek {number}</translation>
    </message>
    <message numerus="yes">
        <source>{n} cubes</source>
        <extracomment>For one: “{n} cube” [journey/choose]</extracomment>
        <translation>
            <numerusform>{n} kostička</numerusform>
            <numerusform>{n} kostičky</numerusform>
            <numerusform>{n} kostiček</numerusform>
        </translation>
    </message>
    <message>
        <source>Which pieces fill the glowing space? Pick them.</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>Které dílky zaplní svítící místo? Vyber je.</translation>
    </message>
    <message>
        <source>These fit!</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>Tyhle pasují!</translation>
    </message>
    <message>
        <source>Begin like this:</source>
        <extracomment>[journey/guide]</extracomment>
        <translation>Začni takhle:</translation>
    </message>
    <message>
        <source>Not like this:</source>
        <extracomment>Stands above the picture of a solution that may not be built again. [journey/guide]</extracomment>
        <translation>Takhle ne:</translation>
    </message>
    <message>
        <source>Show that again</source>
        <extracomment>[journey/lesson]</extracomment>
        <translation>Ukázat znovu</translation>
    </message>
    <message>
        <source>Let me try</source>
        <extracomment>[journey/lesson]</extracomment>
        <translation>Teď já</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the lesson&apos;s next picture. [journey/lesson]</extracomment>
        <translation>Dál</translation>
    </message>
    <message>
        <source>Ours</source>
        <extracomment>Under two pieces that are mirror images: the one in the task, and the one that is not. [journey/lesson]</extracomment>
        <translation>Náš</translation>
    </message>
    <message>
        <source>Its twin</source>
        <extracomment>Under two pieces that are mirror images: the one in the task, and the one that is not. [journey/lesson]</extracomment>
        <translation>Jeho dvojče</translation>
    </message>
    <message>
        <source>Play stop {number}</source>
        <extracomment>[journey/map]</extracomment>
        <translation>Hrát zastávku {number}</translation>
    </message>
    <message>
        <source>Jump to {land}</source>
        <extracomment>Offered to a player who is good already. {land} is a land on the map, such as Mirror Lake. [journey/map]</extracomment>
        <translation>Skočit dál: {land}</translation>
    </message>
    <message>
        <source>A change counts from the next round on.</source>
        <extracomment>[match/levels]</extracomment>
        <translation>Změna platí od příštího kola.</translation>
    </message>
    <message>
        <source>Levels and hints</source>
        <extracomment>[match/levels]</extracomment>
        <translation>Stupně a nápovědy</translation>
    </message>
    <message>
        <source>The game picks</source>
        <extracomment>In a list of steps: the game picks the step that suits the player. [match/levels]</extracomment>
        <translation>Vybere hra</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <extracomment>[match/levels, match/seat_choices]</extracomment>
        <translation>Povolit nápovědu</translation>
    </message>
    <message>
        <source>What does {name} build with?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>Čím staví {name}?</translation>
    </message>
    <message>
        <source>Use the cards from the box</source>
        <extracomment>A tick box: the player takes the board game&apos;s printed cards, and the screen shows only the die. [match/seat_choices]</extracomment>
        <translation>Použít tabulky z krabice</translation>
    </message>
    <message>
        <source>What does {name} call “Ubongo!” with?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>Čím {name} zavolá „Ubongo!“?</translation>
    </message>
    <message>
        <source>Build with your own pieces, and press your button when you are done.</source>
        <extracomment>[table/guest_lobby, match/seat_choices]</extracomment>
        <translation>Stav z vlastních dílků, a až budeš mít hotovo, stiskni své tlačítko.</translation>
    </message>
    <message>
        <source>Youngest: rolls first</source>
        <extracomment>A tick box about one player. [match/seat_choices]</extracomment>
        <translation>Nejmladší: hází první</translation>
    </message>
    <message>
        <source>Which cards does {name} get?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>Jaké tabulky dostane {name}?</translation>
    </message>
    <message>
        <source>Everyone picks a level. Level 1 is the easiest.</source>
        <extracomment>[match/seat_choices, cards/rules_panel]</extracomment>
        <translation>Každý si vybere stupeň obtížnosti. Nejlehčí je 1.</translation>
    </message>
    <message>
        <source>Own pace</source>
        <extracomment>Under a card&apos;s back in an even race: the game picks cards that suit the player&apos;s pace. [match/seat_choices, people/seat_card]</extracomment>
        <translation>Na míru</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>This player has left the match. [table/seat_words]</extracomment>
        <translation>Už nehraje</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player whose phone does not answer. [table/guest_lobby, table/seat_words, match/setup]</extracomment>
        <translation>Je pryč</translation>
    </message>
    <message>
        <source>Watching</source>
        <extracomment>This player is not building in this round. [table/seat_words]</extracomment>
        <translation>Dívá se</translation>
    </message>
    <message>
        <source>Waiting for {names}…</source>
        <extracomment>[table/guest_lobby, table/guest_match, table/seat_words, match/setup]</extracomment>
        <translation>Čekáme, až se připraví {names}…</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>[table/guest_match, table/seat_words, table/table, phone]</extracomment>
        <translation>Přestávka</translation>
    </message>
    <message>
        <source>{name}, roll the die!</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>{name}, hoď kostkou!</translation>
    </message>
    <message>
        <source>{name} rolls the die</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>{name} hází kostkou</translation>
    </message>
    <message>
        <source>Anybody may roll the die</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Kostkou může hodit kdokoli</translation>
    </message>
    <message>
        <source>Everyone is away</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Všichni jsou pryč</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <extracomment>[table/guest_lobby, table/guest_match, table/guest_team, table/guest_tiles, table/seat_words]</extracomment>
        <translation>Připravit, pozor…</translation>
    </message>
    <message>
        <source>Second chance: {name}</source>
        <extracomment>A heading: it is that player&apos;s turn to try again. [table/seat_words]</extracomment>
        <translation>Druhá šance: {name}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <extracomment>[match/race, table/seat_words]</extracomment>
        <translation>Na řadě je {name}</translation>
    </message>
    <message>
        <source>Nobody has solved theirs, so the glass is turned once more. Your card is as you left it.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Úkol nevyřešil nikdo, a tak se hodiny otočí ještě jednou. Tvoje stavba na tebe čeká.</translation>
    </message>
    <message>
        <source>Your card shows when you turn the hourglass.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Tabulku uvidíš, až otočíš hodiny.</translation>
    </message>
    <message>
        <source>One roll picks the task on everyone’s card.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Jeden hod vybere úkol všem.</translation>
    </message>
    <message>
        <source>This is an even race. The first rounds find out which cards suit you.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Tohle je vyrovnaná hra. V prvních kolech se pozná, jaké tabulky vám sednou.</translation>
    </message>
    <message>
        <source>This is an even race. Everyone gets cards that suit their own pace.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Tohle je vyrovnaná hra. Každý dostane tabulky podle svého tempa.</translation>
    </message>
    <message>
        <source>The printer does not answer. You can save a PDF instead.</source>
        <extracomment>[view/printer]</extracomment>
        <translation>Tiskárna neodpovídá. Místo toho můžeš uložit PDF.</translation>
    </message>
    <message>
        <source>From last place to first!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Z posledního místa na první!</translation>
    </message>
    <message>
        <source>The quickest build: {time}!</source>
        <extracomment>{time} is such as &quot;12.5 s&quot;. [match/podium]</extracomment>
        <translation>Nejrychlejší stavba: {time}!</translation>
    </message>
    <message>
        <source>Every card solved!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Všechny tabulky vyřešeny!</translation>
    </message>
    <message numerus="yes">
        <source>First in {n} rounds!</source>
        <extracomment>For one: “First in {n} round!” [match/podium]</extracomment>
        <translation>
            <numerusform>První v {n} kole!</numerusform>
            <numerusform>První v {n} kolech!</numerusform>
            <numerusform>První v {n} kolech!</numerusform>
        </translation>
    </message>
    <message>
        <source>The most rubies!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Nejvíc rubínů!</translation>
    </message>
    <message>
        <source>Best time: {time}</source>
        <extracomment>This player&apos;s quickest build of the match. {time} is such as &quot;12.5 s&quot;. [match/podium]</extracomment>
        <translation>Nejlepší čas: {time}</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Jak chcete hrát?</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Místo {number}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>[table/guest_lobby, match/setup]</extracomment>
        <translation>Kdo hraje?</translation>
    </message>
    <message>
        <source>More rules</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Další pravidla</translation>
    </message>
    <message>
        <source>{hands} for {name}</source>
        <extracomment>A button that gives a player something else to build with, such as &quot;Keyboard for Ema&quot;. [match/setup]</extracomment>
        <translation>{name}: {hands}</translation>
    </message>
    <message>
        <source>Then {name} need not wait.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Pak {name} nemusí čekat.</translation>
    </message>
    <message>
        <source>Takes turns</source>
        <extracomment>Under a picture of the mouse or the keys: this player shares them with another. [match/setup]</extracomment>
        <translation>Střídá se</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Chystá se…</translation>
    </message>
    <message>
        <source>Ready!</source>
        <extracomment>[match/setup, phone]</extracomment>
        <translation>Můžeme!</translation>
    </message>
    <message>
        <source>Point a phone’s camera at the code.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Namiř fotoaparát telefonu na kód.</translation>
    </message>
    <message>
        <source>A match needs two players. The computer can be one.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Ke hře jsou potřeba dva. Jedním může být počítač.</translation>
    </message>
    <message>
        <source>At least one player must be a person.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Aspoň jeden hráč musí být člověk.</translation>
    </message>
    <message>
        <source>Whoever shares must wait.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Kdo se střídá, musí čekat.</translation>
    </message>
    <message>
        <source>Everyone builds at once.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Všichni staví najednou.</translation>
    </message>
    <message>
        <source>Click a face.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Klikni na obrázek.</translation>
    </message>
    <message>
        <source>There are no players yet.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Zatím tu nejsou žádní hráči.</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Kdo tu sedí?</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Kdo jsi?</translation>
    </message>
    <message>
        <source>Keeps pace with you</source>
        <extracomment>Said of a computer rival. [screens/players]</extracomment>
        <translation>Drží s tebou krok</translation>
    </message>
    <message>
        <source>Computer rivals</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Soupeři z počítače</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>[screens/players, phone]</extracomment>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Type your name, and pick a picture and a colour.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Napiš své jméno a vyber si obrázek a barvu.</translation>
    </message>
    <message>
        <source>A new rank for {name}!</source>
        <extracomment>Above the name of the rank. {name} is a player. [screens/reward]</extracomment>
        <translation>{name} má novou hodnost!</translation>
    </message>
    <message>
        <source>A new table for {name}!</source>
        <extracomment>Above the name of a new top for the table that the game is played on. {name} is a player. [screens/reward]</extracomment>
        <translation>{name} má nový stůl!</translation>
    </message>
    <message>
        <source>A new look for {name}!</source>
        <extracomment>Above the name of a decoration for the pieces. {name} is a player. [screens/reward]</extracomment>
        <translation>{name} má novou ozdobu!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <extracomment>A button that closes a screen of good news. [screens/reward]</extracomment>
        <translation>Hurá!</translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>A button: play with the new look from now on. [screens/reward]</extracomment>
        <translation>Použít</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>[screens/reward]</extracomment>
        <translation>Teď ne</translation>
    </message>
    <message>
        <source>Like the system</source>
        <extracomment>In the list of languages: the same one as the computer. [screens/settings]</extracomment>
        <translation>Podle počítače</translation>
    </message>
    <message>
        <source>Mute ({keys})</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Ztlumit ({keys})</translation>
    </message>
    <message>
        <source>Less motion</source>
        <extracomment>A tick box: fewer animations. [screens/settings]</extracomment>
        <translation>Méně pohybu</translation>
    </message>
    <message>
        <source>Dark, with high contrast</source>
        <extracomment>A tick box: the whole game in black, with light words and clear edges. [screens/settings]</extracomment>
        <translation>Tmavé, s vysokým kontrastem</translation>
    </message>
    <message>
        <source>Full screen ({keys})</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Celá obrazovka ({keys})</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>[controller/preferences, screens/settings]</extracomment>
        <translation>Hlasitost</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>[screens/settings, phone]</extracomment>
        <translation>Zvuk</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Okno</translation>
    </message>
    <message>
        <source>Turning</source>
        <extracomment>In the settings: how pieces are turned. [screens/settings]</extracomment>
        <translation>Otáčení</translation>
    </message>
    <message>
        <source>Change what you like. It takes effect at once.</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Změň si, co chceš. Platí to hned.</translation>
    </message>
    <message>
        <source>The clock has stopped. Go on when you are ready.</source>
        <extracomment>[table/table, phone]</extracomment>
        <translation>Čas stojí. Pokračuj, až budeš chtít.</translation>
    </message>
    <message>
        <source>You were on the right track.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>Šlo to správným směrem.</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>Hry</translation>
    </message>
    <message>
        <source>See the lesson</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Ukázat lekci</translation>
    </message>
    <message>
        <source>Practise it</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Procvičit</translation>
    </message>
    <message>
        <source>This trick would save you the most time: {trick}</source>
        <extracomment>{trick} is a sentence, such as &quot;Flat pieces can stand up.&quot; [alone/progress]</extracomment>
        <translation>Tenhle trik by ti ušetřil nejvíc času: {trick}</translation>
    </message>
    <message>
        <source>Finish a match, and it shows here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Dohraj hru a objeví se tady.</translation>
    </message>
    <message>
        <source>Figures: {name}</source>
        <extracomment>A heading over the figures that this player has built. [alone/shelf]</extracomment>
        <translation>Figurky: {name}</translation>
    </message>
    <message>
        <source>Pick a figure, and build it. Then it stands on your shelf.</source>
        <extracomment>[alone/shelf]</extracomment>
        <translation>Vyber si figurku a postav ji. Pak bude stát na tvé poličce.</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>[alone/practice, screens/doors, cards/rules_panel, view/words]</extracomment>
        <translation>Figurky</translation>
    </message>
    <message>
        <source>Fill your shelf</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Zaplň si poličku</translation>
    </message>
    <message>
        <source>A phone is away. Its seat is freed in {seconds} s.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Jeden telefon se neozývá. Jeho místo se uvolní za {seconds} s.</translation>
    </message>
    <message>
        <source>Bring a player back</source>
        <extracomment>A heading over the faces of removed players. [screens/players]</extracomment>
        <translation>Vrátit hráče</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The 3D table with the card on it, for screen readers. [table/play, phone]</extracomment>
        <translation>Stůl</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>[table/rail, phone]</extracomment>
        <translation>Znovu</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <extracomment>[table/rail, phone]</extracomment>
        <translation>Srovnat pohled</translation>
    </message>
    <message>
        <source>Turns the piece until it fits where you hold it ({key})</source>
        <extracomment>[table/rail]</extracomment>
        <translation>Natočí dílek tak, aby pasoval tam, kde ho držíš ({key})</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>[table/rail, cards/rules_panel, phone]</extracomment>
        <translation>Hodiny</translation>
    </message>
    <message>
        <source>On pages of their own</source>
        <extracomment>A tick box after &quot;Solutions&quot;: print them, on separate pages. [workshop/printing]</extracomment>
        <translation>Na zvláštních stránkách</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Papír</translation>
    </message>
    <message>
        <source>Edge of one cube</source>
        <extracomment>Its length in millimetres. [workshop/printing]</extracomment>
        <translation>Hrana kostičky</translation>
    </message>
    <message>
        <source>Solutions</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [workshop/printing, cards/choice_list]</extracomment>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Preview</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Náhled</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Předchozí stránka</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Další stránka</translation>
    </message>
    <message>
        <source>Print cards</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Vytiskni si tabulky</translation>
    </message>
    <message>
        <source>Measure a cube of your pieces. Print at 100 %, and check the ruler on the page.</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Změř jednu kostičku svých dílků. Tiskni na 100&#xa0;% a zkontroluj pravítko na stránce.</translation>
    </message>
    <message>
        <source>The area: arrows move, Space draws</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Plocha: šipky posouvají, mezerník kreslí</translation>
    </message>
    <message>
        <source>Family set</source>
        <extracomment>A set of pieces. [workshop/workshop]</extracomment>
        <translation>Rodinná sada</translation>
    </message>
    <message>
        <source>Classic set</source>
        <extracomment>A set of pieces. [workshop/workshop]</extracomment>
        <translation>Klasická sada</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button: open a file. There is little room. [workshop/workshop]</extracomment>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button: paste from the clipboard. There is little room. [workshop/workshop]</extracomment>
        <translation>Vložit</translation>
    </message>
    <message>
        <source>Wipe</source>
        <extracomment>A button: rub out the whole drawing. There is little room. [workshop/workshop]</extracomment>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>Layers</source>
        <extracomment>Before the numbers 1 to 4: how many layers high the area is filled. [workshop/workshop]</extracomment>
        <translation>Patra</translation>
    </message>
    <message>
        <source>Pieces</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [workshop/workshop, cards/choice_list, widgets/look_chooser]</extracomment>
        <translation>Dílky</translation>
    </message>
    <message>
        <source>Choices of pieces</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Úkoly pro tuhle plochu</translation>
    </message>
    <message>
        <source>Pieces apart</source>
        <extracomment>A tick box: draw the solution with gaps between its pieces. [workshop/workshop]</extracomment>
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
        <extracomment>A button: play this task. There is little room. [workshop/workshop]</extracomment>
        <translation>Hrát</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Ukázat řešení</translation>
    </message>
    <message>
        <source>My card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Moje tabulka</translation>
    </message>
    <message>
        <source>The card’s name</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Název tabulky</translation>
    </message>
    <message>
        <source>Save card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Uložit</translation>
    </message>
    <message>
        <source>Draw an area on the squares. Pick what fills it, then play it or put it on a card.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nakresli na políčka plochu. Vyber dílky a úkol si zahraj, nebo ho dej na tabulku.</translation>
    </message>
    <message>
        <source>Click to take it off the card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Kliknutím úkol z tabulky sundáš</translation>
    </message>
    <message>
        <source>Your card has room for six tasks.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Na tabulku se vejde šest úkolů.</translation>
    </message>
    <message>
        <source>The die shows {face}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Kostka ukazuje {face}.</translation>
    </message>
    <message>
        <source>On display: {display} of each. In the bag: {bag}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Nabídka: {display} od každého. Sáček: {bag}.</translation>
    </message>
    <message>
        <source>Your hand is empty.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Nic nedržíš.</translation>
    </message>
    <message>
        <source>In your hand: {piece}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Držíš: {piece}.</translation>
    </message>
    <message>
        <source>It is beside the card.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Je vedle tabulky.</translation>
    </message>
    <message>
        <source>It is at {squares}.</source>
        <extracomment>{squares} is a list such as &quot;bottom: A1 B1; top: A1&quot;. [table/narration]</extracomment>
        <translation>Je na políčkách {squares}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cubes do not fit.</source>
        <extracomment>For one: “{n} cube does not fit.” [table/narration]</extracomment>
        <translation>
            <numerusform>{n} kostička se nevejde.</numerusform>
            <numerusform>{n} kostičky se nevejdou.</numerusform>
            <numerusform>{n} kostiček se nevejde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left to fill: {squares}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Zbývá zaplnit: {squares}.</translation>
    </message>
    <message>
        <source>The area is full.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Plocha je plná.</translation>
    </message>
    <message>
        <source>On the table: {pieces}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Na stole: {pieces}.</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colour of a piece, for screen readers, as in &quot;piece 2, red, 4 cubes&quot;. [table/narration]</extracomment>
        <translation>červený</translation>
    </message>
    <message>
        <source>dark red</source>
        <extracomment>[table/narration]</extracomment>
        <translation>tmavě červený</translation>
    </message>
    <message>
        <source>green</source>
        <extracomment>[table/narration]</extracomment>
        <translation>zelený</translation>
    </message>
    <message>
        <source>pale green</source>
        <extracomment>[table/narration]</extracomment>
        <translation>světle zelený</translation>
    </message>
    <message>
        <source>blue</source>
        <extracomment>[table/narration]</extracomment>
        <translation>modrý</translation>
    </message>
    <message>
        <source>dark blue</source>
        <extracomment>[table/narration]</extracomment>
        <translation>tmavě modrý</translation>
    </message>
    <message>
        <source>yellow</source>
        <extracomment>[table/narration]</extracomment>
        <translation>žlutý</translation>
    </message>
    <message>
        <source>pale yellow</source>
        <extracomment>[table/narration]</extracomment>
        <translation>světle žlutý</translation>
    </message>
    <message numerus="yes">
        <source>piece {number}, {colour}, {n} cubes</source>
        <extracomment>For one: “piece {number}, {colour}, {n} cube” [table/narration]</extracomment>
        <translation>
            <numerusform>dílek {number}, {colour}, {n} kostička</numerusform>
            <numerusform>dílek {number}, {colour}, {n} kostičky</numerusform>
            <numerusform>dílek {number}, {colour}, {n} kostiček</numerusform>
        </translation>
    </message>
    <message>
        <source>Build this task on your card.</source>
        <extracomment>[table/real_station, phone]</extracomment>
        <translation>Postav tento úkol na své tabulce.</translation>
    </message>
    <message>
        <source>Race {name}</source>
        <extracomment>A button: build today&apos;s task while a recording of that player builds it too. [building/solver_button]</extracomment>
        <translation>Závod: {name}</translation>
    </message>
    <message>
        <source>Your first run sets the record.</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>První závod bude tvůj rekord.</translation>
    </message>
    <message>
        <source>You are past the record!</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Rekord je překonaný!</translation>
    </message>
    <message>
        <source>Go and beat it!</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Překonej ho!</translation>
    </message>
    <message>
        <source>{time} ahead of the record</source>
        <extracomment>{time} is such as &quot;4.5 s&quot;. [building/run_board]</extracomment>
        <translation>{time} před rekordem</translation>
    </message>
    <message>
        <source>{time} behind the record</source>
        <extracomment>{time} is such as &quot;4.5 s&quot;. [building/run_board]</extracomment>
        <translation>{time} za rekordem</translation>
    </message>
    <message>
        <source>Tasks solved</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Vyřešené úkoly</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>The best result so far. [building/run_board]</extracomment>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>The build</source>
        <extracomment>The pieces as they are put together, for screen readers. [building/space_view]</extracomment>
        <translation>Stavba</translation>
    </message>
    <message>
        <source>Drag it to look round.</source>
        <extracomment>[building/space_view]</extracomment>
        <translation>Zatáhni za ni a prohlédni si ji.</translation>
    </message>
    <message>
        <source>Turn the piece</source>
        <extracomment>[building/turn_pad, phone]</extracomment>
        <translation>Otočit dílek</translation>
    </message>
    <message>
        <source>Drag the piece here to tumble it.</source>
        <extracomment>[building/turn_pad]</extracomment>
        <translation>Tady dílek tahem překlopíš.</translation>
    </message>
    <message>
        <source>“Another way” for {name}</source>
        <extracomment>A tick box: whether this player has the button &quot;Another way&quot; beside the table. [controller/preferences]</extracomment>
        <translation>{name} má tlačítko „Zkus jinak“</translation>
    </message>
    <message>
        <source>This computer cannot speak</source>
        <extracomment>Under &quot;Read aloud to…&quot;: the computer&apos;s speech service is not installed, or is stuck. [buttons/read_aloud_box]</extracomment>
        <translation>Tento počítač neumí mluvit</translation>
    </message>
    <message>
        <source>No voice for this language</source>
        <extracomment>A tick box: the phone speaks the game&apos;s instructions, for a child who cannot read yet. [buttons/read_aloud_box, phone]</extracomment>
        <translation>Pro tento jazyk chybí hlas</translation>
    </message>
    <message>
        <source>Read aloud to {name}</source>
        <extracomment>A tick box: the computer&apos;s voice reads the game&apos;s words to this player. [buttons/read_aloud_box]</extracomment>
        <translation>Předčítat: {name}</translation>
    </message>
    <message>
        <source>Task with {pieces}</source>
        <extracomment>For screen readers. {pieces} is a list of names. [cards/card_grid]</extracomment>
        <translation>Úkol s dílky {pieces}</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A button. [cards/code_box, phone]</extracomment>
        <translation>Kopírovat</translation>
    </message>
    <message>
        <source>Code for a friend:</source>
        <extracomment>[cards/code_box]</extracomment>
        <translation>Kód pro kamaráda:</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>[cards/code_box, phone]</extracomment>
        <translation>Zkopírováno</translation>
    </message>
    <message>
        <source>Like the box</source>
        <extracomment>A match by the rules of the board game, where everyone picks a level. [cards/rules_panel]</extracomment>
        <translation>Jako z krabice</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds, as short as can be. [table/phrases, cards/rules_panel, phone]</extracomment>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>No lucky draws</source>
        <extracomment>A house rule: nobody draws a gem from the bag, so only the places count. [cards/rules_panel]</extracomment>
        <translation>Bez losování</translation>
    </message>
    <message>
        <source>Nobody draws from the bag, so only the places count.</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>Ze sáčku se netahá, takže záleží jen na pořadí.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>Kola</translation>
    </message>
    <message>
        <source>Everyone gets cards that suit their own pace, so anyone can win.</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>Každý dostane tabulky podle svého tempa, takže vyhrát může kdokoli.</translation>
    </message>
    <message>
        <source>The stop before it opens this one.</source>
        <extracomment>Stops are places on the journey&apos;s map. [widgets/land_map]</extracomment>
        <translation>Odemkne ji zastávka před ní.</translation>
    </message>
    <message>
        <source>Wood</source>
        <extracomment>A look for the table. [widgets/look_chooser]</extracomment>
        <translation>Dřevo</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Pláž</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Hrad</translation>
    </message>
    <message>
        <source>Magic carpet</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Létající koberec</translation>
    </message>
    <message>
        <source>Starry sky</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Hvězdné nebe</translation>
    </message>
    <message>
        <source>Plain</source>
        <extracomment>A look for the pieces: no decoration. [widgets/look_chooser]</extracomment>
        <translation>Hladké</translation>
    </message>
    <message>
        <source>Stitches</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>Prošívané</translation>
    </message>
    <message>
        <source>Rivets</source>
        <extracomment>A look for the pieces: a rivet in each corner. [widgets/look_chooser]</extracomment>
        <translation>Nýtky</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>Rámečky</translation>
    </message>
    <message>
        <source>Jewels</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>Kamínky</translation>
    </message>
    <message>
        <source>Tables</source>
        <extracomment>Looks for the table that is played on. [widgets/look_chooser]</extracomment>
        <translation>Stoly</translation>
    </message>
    <message>
        <source>Points open these. You never have to pay with gems.</source>
        <extracomment>&quot;These&quot; are new looks for the table and the pieces. [widgets/look_chooser]</extracomment>
        <translation>Odemykají se za body. Drahokamy nikdy platit nemusíš.</translation>
    </message>
    <message>
        <source>QR code to join the table</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>QR kód, kterým se přidáš ke hře</translation>
    </message>
    <message>
        <source>Or type this into a browser:</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Nebo napiš do prohlížeče:</translation>
    </message>
    <message>
        <source>Nobody yet? Phones must be on this computer’s Wi-Fi, not a guest one, and the firewall must let the game in.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Pořád nikdo? Mobily musí být na stejné Wi-Fi jako počítač, ne na síti pro hosty, a firewall musí hru pustit.</translation>
    </message>
    <message>
        <source>If a phone asks about “Nearby devices”, or warns you, let it go on.</source>
        <extracomment>&quot;Nearby devices&quot; is Android&apos;s name for a permission. Safari warns that the page is not secure. [people/invitation]</extracomment>
        <translation>Když se telefon ptá na „Zařízení v okolí“ nebo varuje, nech ho pokračovat.</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same Wi-Fi.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Naskenuj telefonem na stejné Wi-Fi.</translation>
    </message>
    <message>
        <source>There is no higher rank!</source>
        <extracomment>[people/rank]</extracomment>
        <translation>Vyšší hodnost už není!</translation>
    </message>
    <message>
        <source>Next rank: {rank}</source>
        <extracomment>[people/rank]</extracomment>
        <translation>Další hodnost: {rank}</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <extracomment>Take this player away from the table. [people/seat_card]</extracomment>
        <translation>Uvolnit místo</translation>
    </message>
    <message>
        <source>Press a pad’s button</source>
        <extracomment>On a free seat: press a gamepad&apos;s button to sit down here. [people/seat_card]</extracomment>
        <translation>Stiskni ovladač</translation>
    </message>
    <message>
        <source>Add a phone</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>Přidat telefon</translation>
    </message>
    <message>
        <source>Somebody else instead of {name}</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>{name}: vyměnit za někoho jiného</translation>
    </message>
    <message>
        <source>Add a player</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>Přidat hráče</translation>
    </message>
    <message>
        <source>Small child</source>
        <extracomment>A player of about four to seven, who may not read yet. [people/start_chooser, phone]</extracomment>
        <translation>Malé dítě</translation>
    </message>
    <message>
        <source>Child</source>
        <extracomment>[people/start_chooser, phone]</extracomment>
        <translation>Dítě</translation>
    </message>
    <message>
        <source>Grown-up</source>
        <extracomment>[people/start_chooser, phone]</extracomment>
        <translation>Dospělý</translation>
    </message>
    <message>
        <source>Mean solving time over the days, in seconds</source>
        <extracomment>[widgets/plots]</extracomment>
        <translation>Průměrný čas řešení den po dni, v sekundách</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <extracomment>[alone/practice, table/guest_lobby, view/words]</extracomment>
        <translation>Stupeň {level}</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>For one: “{n} point” [table/guest_tiles, view/words]</extracomment>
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
        <source>Task {number} of {tasks}</source>
        <extracomment>[alone/duel]</extracomment>
        <translation>Úkol {number} z {tasks}</translation>
    </message>
    <message>
        <source>{name} challenges you!</source>
        <extracomment>[alone/challenge_race, view/words, network/challenge_page, phone]</extracomment>
        <translation>{name} ti posílá výzvu!</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>3.</translation>
    </message>
    <message>
        <source>4th</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>4.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>[view/phrasing]</extracomment>
        <translation>Hráč {number}</translation>
    </message>
    <message>
        <source>ruby</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>rubín</translation>
    </message>
    <message>
        <source>sapphire</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>safír</translation>
    </message>
    <message>
        <source>emerald</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>smaragd</translation>
    </message>
    <message>
        <source>amber</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>jantar</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <extracomment>The name of the slowest computer rival. The other four are animals too. [view/phrasing, phone]</extracomment>
        <translation>Želva</translation>
    </message>
    <message>
        <source>Warthog</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Prasátko</translation>
    </message>
    <message>
        <source>Zebra</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Zebra</translation>
    </message>
    <message>
        <source>Gazelle</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Gazela</translation>
    </message>
    <message>
        <source>Cheetah</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Gepard</translation>
    </message>
    <message>
        <source>The deck</source>
        <extracomment>The game&apos;s own 144 cards. [view/words]</extracomment>
        <translation>Balíček</translation>
    </message>
    <message>
        <source>Endless cards</source>
        <extracomment>[view/words]</extracomment>
        <translation>Pořád nové</translation>
    </message>
    <message>
        <source>Five pieces</source>
        <extracomment>A kind of cards, whose tasks have five pieces. [view/words]</extracomment>
        <translation>Pět dílků</translation>
    </message>
    <message>
        <source>Three layers</source>
        <extracomment>A kind of cards, whose tasks are three layers high. [view/words]</extracomment>
        <translation>Tři patra</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <extracomment>[view/words]</extracomment>
        <translation>Klasické dílky</translation>
    </message>
    <message>
        <source>Spin left</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Otočit doleva</translation>
    </message>
    <message>
        <source>Spin right</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Otočit doprava</translation>
    </message>
    <message>
        <source>Tip away</source>
        <extracomment>Roll the piece over, away from the player. [view/words, phone]</extracomment>
        <translation>Překlopit od sebe</translation>
    </message>
    <message>
        <source>Tip towards you</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Překlopit k sobě</translation>
    </message>
    <message>
        <source>Tip left</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Překlopit doleva</translation>
    </message>
    <message>
        <source>Tip right</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Překlopit doprava</translation>
    </message>
    <message>
        <source>Play-off</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Rozstřel</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <extracomment>[table/seat_words, phone]</extracomment>
        <translation>Kolo {number}/{rounds}</translation>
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
    <message numerus="yes">
        <source>Most tasks in {n} minutes</source>
        <extracomment>For one: “Most tasks in {n} minute” [table/phrases]</extracomment>
        <translation>
            <numerusform>Co nejvíc úkolů za {n} minutu</numerusform>
            <numerusform>Co nejvíc úkolů za {n} minuty</numerusform>
            <numerusform>Co nejvíc úkolů za {n} minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fastest {n} tasks</source>
        <extracomment>For one: “Fastest {n} task” [table/phrases]</extracomment>
        <translation>
            <numerusform>{n} úkol co nejrychleji</numerusform>
            <numerusform>{n} úkoly co nejrychleji</numerusform>
            <numerusform>{n} úkolů co nejrychleji</numerusform>
        </translation>
    </message>
    <message>
        <source>This is an unofficial fan project. Ubongo 3D Family is a game by Grzegorz Rejchtman, and Ubongo is a trademark of its publisher, KOSMOS. Neither has any part in this program. Its cards, pictures, sounds and words are its own.</source>
        <extracomment>[view/words]</extracomment>
        <translation>Toto je neoficiální projekt fanoušků. Autorem hry Ubongo 3D Family je Grzegorz Rejchtman a Ubongo je ochranná známka jejího vydavatele KOSMOS. Ani jeden se na tomto programu nepodílí. Tabulky, obrázky, zvuky i texty má program vlastní.</translation>
    </message>
    <message>
        <source>something in it is missing or wrong: {why}</source>
        <extracomment>An error: no capital, no full stop. About a JSON file. {why} is in English, and names the place in the file. [content/codec]</extracomment>
        <translation>něco v něm chybí nebo je špatně: {why}</translation>
    </message>
    <message>
        <source>{name} cannot name a piece: use letters and digits, with no comma</source>
        <extracomment>An error: no capital, no full stop. [content/codec]</extracomment>
        <translation>dílek se nemůže jmenovat {name}: použij písmena a číslice, bez čárky</translation>
    </message>
    <message>
        <source>each of the die&apos;s six faces must lead to one task</source>
        <extracomment>An error: no capital, no full stop. [content/codec, puzzle/card]</extracomment>
        <translation>každé ze šesti čísel na kostce musí vést k jednomu úkolu</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>An error: no capital, no full stop. {cause} is another error, such as &quot;it is empty&quot;, in which &quot;it&quot; is this file. [content/text, files/backup_file]</extracomment>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>tohle je složka, ne soubor</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>takový soubor neexistuje</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>tohle není obyčejný soubor</translation>
    </message>
    <message>
        <source>it cannot be read ({why})</source>
        <extracomment>An error: no capital, no full stop. [content/text, files/backup_file]</extracomment>
        <translation>nejde přečíst ({why})</translation>
    </message>
    <message>
        <source>this is a picture, not a text file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>tohle je obrázek, ne textový soubor</translation>
    </message>
    <message>
        <source>this is a workbook or an archive: save it as CSV or plain text</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>tohle je sešit nebo archiv: ulož ho jako CSV nebo prostý text</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>tohle není textový soubor</translation>
    </message>
    <message>
        <source>it is empty</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a file. [content/text]</extracomment>
        <translation>je prázdný</translation>
    </message>
    <message>
        <source>it is past the limit of {size} KiB</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a file, or pasted text. [content/text]</extracomment>
        <translation>je to větší než povolených {size} KiB</translation>
    </message>
    <message>
        <source>line {line} has a letter that cannot be read: save the file as UTF-8</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>na řádku {line} je znak, který nejde přečíst: ulož soubor jako UTF-8</translation>
    </message>
    <message>
        <source>line {line} is not valid JSON ({why})</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>řádek {line} není platný JSON ({why})</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>JSON je vnořený moc hluboko</translation>
    </message>
    <message>
        <source>a number in it is far too long</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>jedno číslo v něm je moc dlouhé</translation>
    </message>
    <message>
        <source>the key {key} is repeated</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>klíč {key} se opakuje</translation>
    </message>
    <message>
        <source>no card has the ID {id}: check each letter</source>
        <extracomment>An error: no capital, no full stop. [cards/card_ids]</extracomment>
        <translation>žádná tabulka nemá číslo {id}: zkontroluj každý znak</translation>
    </message>
    <message>
        <source>the code is empty</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>kód je prázdný</translation>
    </message>
    <message>
        <source>that is too long to be a task code</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>na kód úkolu je to moc dlouhé</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [cards/choice_list]</extracomment>
        <translation>Obtížnost</translation>
    </message>
    <message>
        <source>Who has beaten whom, and the last matches</source>
        <extracomment>[people/family_table]</extracomment>
        <translation>Kdo koho porazil a poslední hry</translation>
    </message>
    <message>
        <source>a task code never has {letter} in it</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>znak {letter} v kódu úkolu nikdy není</translation>
    </message>
    <message>
        <source>this code comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>tenhle kód je z novější verze hry</translation>
    </message>
    <message>
        <source>this code has a slip in it: a letter is wrong, missing or one too many</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>v kódu je překlep: některý znak je špatně, chybí, nebo přebývá</translation>
    </message>
    <message>
        <source>there is no level {level}: the levels are 1 to 4</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>stupeň {level} neexistuje: stupně jsou 1 až 4</translation>
    </message>
    <message>
        <source>there is no strength {strength}: the strengths are 1 to 5</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>síla {strength} neexistuje: síly jsou 1 až 5</translation>
    </message>
    <message>
        <source>only a rival can be made as good as a player</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>držet krok s hráčem může jen soupeř z počítače</translation>
    </message>
    <message>
        <source>there is no step {step}: the steps are 1 to 12</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>příčka {step} neexistuje: příčky jsou 1 až 12</translation>
    </message>
    <message>
        <source>a match needs 2 to 4 seats, not {count}</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>hrát můžou 2 až 4 hráči, ne {count}</translation>
    </message>
    <message>
        <source>a match needs 3, 5 or 9 rounds, some sand, and the youngest at the table</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>hra potřebuje 3, 5 nebo 9 kol, trochu písku a nejmladšího hráče u stolu</translation>
    </message>
    <message>
        <source>nobody solved in {count} play-offs: these rivals need more than {seconds} s of sand</source>
        <extracomment>An error: no capital, no full stop. [play/report]</extracomment>
        <translation>žádný rozstřel nikdo nevyřešil (pokusů: {count}): tihle soupeři potřebují víc než {seconds} s</translation>
    </message>
    <message>
        <source>the area has no squares</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space, files/area_file]</extracomment>
        <translation>plocha nemá žádná políčka</translation>
    </message>
    <message>
        <source>the area is {width} x {depth} squares, past the limit of {most} x {most}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space]</extracomment>
        <translation>plocha má {width} x {depth} políček, ale smí mít nejvýš {most} x {most}</translation>
    </message>
    <message>
        <source>{layers} layers are past the limit: use 1 to {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many layers (5)&quot;. [puzzle/space]</extracomment>
        <translation>takový počet pater ({layers}) nejde: zvol 1 až {most}</translation>
    </message>
    <message>
        <source>{cubes} cubes to fill are past the limit of {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many cubes (34)&quot;. [puzzle/space]</extracomment>
        <translation>kostiček k zaplnění je moc ({cubes}), smí jich být nejvýš {most}</translation>
    </message>
    <message>
        <source>the pieces&apos; cubes ({cubes}) do not match the cubes to fill ({room})</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>dílky mají jiný počet kostiček ({cubes}), než je třeba zaplnit ({room})</translation>
    </message>
    <message>
        <source>Layer</source>
        <extracomment>Before the numbers 1 to 8: which layer of a figure is being drawn. There is little room. [workshop/workshop]</extracomment>
        <translation>Patro</translation>
    </message>
    <message>
        <source>unknown set {name}: use family, classic, soma or the path of a file</source>
        <extracomment>An error: no capital, no full stop. The words family, classic and soma are typed, so they stay in English. [content/box]</extracomment>
        <translation>sadu {name} neznám: použij family, classic, soma nebo cestu k souboru</translation>
    </message>
    <message>
        <source>the tasks of a card must share one area</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>všechny úkoly na tabulce musí mít stejnou plochu</translation>
    </message>
    <message>
        <source>a card holds one to six tasks</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>na tabulce může být jeden až šest úkolů</translation>
    </message>
    <message>
        <source>{mark} cannot stand in a drawing: use # for a square and . for none</source>
        <extracomment>An error: no capital, no full stop. [puzzle/drawing]</extracomment>
        <translation>znak {mark} do nákresu nepatří: políčko je # a mezera je .</translation>
    </message>
    <message>
        <source>piece {name} has the unknown colour {colour}: use red, green, blue or yellow</source>
        <extracomment>An error: no capital, no full stop. The four colours are typed in a file, so they stay in English. [puzzle/pieces]</extracomment>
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
        <translation>dílek {name} nedrží pohromadě: kostičky se musí dotýkat stěnami</translation>
    </message>
    <message>
        <source>the set has no pieces</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>v sadě nejsou žádné dílky</translation>
    </message>
    <message>
        <source>unknown piece {name}: the set has {known}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>dílek {name} neznám: v sadě jsou {known}</translation>
    </message>
    <message>
        <source>{count} pieces are past the limit of {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many pieces (17)&quot;. [puzzle/pieces]</extracomment>
        <translation>dílků je moc ({count}), smí jich být nejvýš {most}</translation>
    </message>
    <message>
        <source>the piece name {name} is repeated</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>název dílku {name} se opakuje</translation>
    </message>
    <message>
        <source>the figure’s layers ({drawn}) do not match the layers asked for ({layers})</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space]</extracomment>
        <translation>počet pater figurky ({drawn}) neodpovídá zadanému počtu ({layers})</translation>
    </message>
    <message>
        <source>the search would pass the limit of 1 GiB of memory: try fewer pieces or squares</source>
        <extracomment>An error: no capital, no full stop. [solver/budget]</extracomment>
        <translation>hledání by zabralo přes 1 GiB paměti: zkus méně dílků nebo políček</translation>
    </message>
    <message>
        <source>the table cannot listen on {address}: {why}</source>
        <extracomment>An error: no capital, no full stop. [network/addresses]</extracomment>
        <translation>hru nejde otevřít na adrese {address}: {why}</translation>
    </message>
    <message>
        <source>Something went wrong, and it is not your fault. You can go on playing.</source>
        <extracomment>[startup/crashes]</extracomment>
        <translation>Něco se pokazilo, ale ty za to nemůžeš. Klidně hraj dál.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <extracomment>[startup/crashes]</extracomment>
        <translation>Podrobnosti jsou v souboru {file}.</translation>
    </message>
    <message>
        <source>The game needs OpenGL 3.2, and this computer does not offer it, not even in software. Update the graphics driver.</source>
        <extracomment>[startup/opengl]</extracomment>
        <translation>Hra potřebuje OpenGL 3.2 a tento počítač ho nemá, ani softwarově. Aktualizuj ovladač grafiky.</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu: {command}</source>
        <extracomment>[startup/opengl]</extracomment>
        <translation>V Debianu nebo Ubuntu: {command}</translation>
    </message>
    <message>
        <source>line {line}: {mark} is neither a square (# x o 1) nor a gap (. - _ 0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_file, files/figure_file]</extracomment>
        <translation>řádek {line}: {mark} není ani políčko (# x o 1), ani mezera (. - _ 0)</translation>
    </message>
    <message>
        <source>line {line} holds several rows, so the lines may be layers: draw only the bottom layer, with one row in each line</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>řádek {line} má několik řad, takže řádky mohou být patra: nakresli jen spodní patro, na každý řádek jednu řadu</translation>
    </message>
    <message>
        <source>line {line} is empty: remove it, or write . in it for a row with no squares</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/area_file]</extracomment>
        <translation>řádek {line} je prázdný: smaž ho, nebo do něj napiš tečku, jestli je to řada bez políček</translation>
    </message>
    <message>
        <source>line {line}: the cell {cell} holds more than one mark</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>řádek {line}: v buňce {cell} je víc než jeden znak</translation>
    </message>
    <message>
        <source>line {line} is indented unlike the others: start it with . if that is a gap</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/area_file, files/figure_file]</extracomment>
        <translation>řádek {line} je odsazený jinak než ostatní: jestli je to mezera, začni ho tečkou</translation>
    </message>
    <message>
        <source>line {line}: the spaces may be gaps or only part the squares: write . for a gap, or no spaces</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>řádek {line}: není jasné, jestli mezery políčka jen oddělují: místo bez políčka označ tečkou, nebo mezery vynech</translation>
    </message>
    <message>
        <source>line {line}: {mark} may be a square or a gap here: write . for a gap</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>řádek {line}: {mark} tu může být políčko i mezera: mezeru piš jako tečku</translation>
    </message>
    <message>
        <source>line {line} may be a title or a row: remove it, or draw it like the rest</source>
        <extracomment>An error: no capital, no full stop. [files/area_lines]</extracomment>
        <translation>řádek {line} může být nadpis i řada políček: smaž ho, nebo ho nakresli jako ostatní</translation>
    </message>
    <message>
        <source>line {line}: {text} is not a pair of whole numbers like (2,0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>řádek {line}: {text} není dvojice celých čísel jako (2,0)</translation>
    </message>
    <message>
        <source>line {line}: the square {pair} is listed twice</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>řádek {line}: políčko {pair} je v seznamu dvakrát</translation>
    </message>
    <message>
        <source>line {line} may list squares or rows: write squares in round brackets, like (1,0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>řádek {line} může být seznam políček i řad: políčka piš do kulatých závorek, třeba (1,0)</translation>
    </message>
    <message>
        <source>this backup comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>tahle záloha je z novější verze hry</translation>
    </message>
    <message>
        <source>the game is using this file: pick another</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>tenhle soubor hra právě používá: vyber jiný</translation>
    </message>
    <message>
        <source>this is not a backup of the game</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>tohle není záloha hry</translation>
    </message>
    <message>
        <source>your results are from a later version of the game: use that one</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>tvoje výsledky jsou z novější verze hry: použij tu</translation>
    </message>
    <message>
        <source>another program is using your results: close it, and try again</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>tvoje výsledky používá jiný program: zavři ho a zkus to znovu</translation>
    </message>
    <message>
        <source>nothing can be saved just now, so nothing was changed</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>teď nejde nic uložit, a tak se nic nezměnilo</translation>
    </message>
    <message>
        <source>this card comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/card_file]</extracomment>
        <translation>tahle tabulka je z novější verze hry</translation>
    </message>
    <message>
        <source>this challenge comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>tahle výzva je z novější verze hry</translation>
    </message>
    <message>
        <source>this challenge was cut short or changed on its way: ask for it again</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>tahle výzva se cestou zkrátila nebo změnila: řekni si o ni znovu</translation>
    </message>
    <message>
        <source>there is no challenge in it</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>není v něm žádná výzva</translation>
    </message>
    <message>
        <source>line {line}: to part two layers, give + a line of its own</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>řádek {line}: chceš-li oddělit patra, dej + na samostatný řádek</translation>
    </message>
    <message>
        <source>line {line} is empty: remove it, or write + in it to part two layers</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>řádek {line} je prázdný: smaž ho, nebo do něj napiš +, které oddělí patra</translation>
    </message>
    <message>
        <source>layer {number} is empty: draw it, or remove a +</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>patro {number} je prázdné: nakresli ho, nebo smaž jedno +</translation>
    </message>
    <message>
        <source>line {line} has a tab, whose width is unknown: write . for a gap</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/figure_file]</extracomment>
        <translation>řádek {line} má tabulátor neznámé šířky: pro mezeru napiš .</translation>
    </message>
    <message>
        <source>line {line}: {mark} is a fixed piece, which the game does not take: write o for a cube</source>
        <extracomment>An error: no capital, no full stop. [files/figure_file]</extracomment>
        <translation>řádek {line}: {mark} určuje pevný dílek, což hra neumí: pro kostičku napiš o</translation>
    </message>
    <message>
        <source>it has only comments, which # starts: write o for a cube</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a .soma file. The signs # and o are typed. [files/figure_file]</extracomment>
        <translation>jsou v něm jen komentáře, které začínají znakem #: pro kostičku napiš o</translation>
    </message>
    <message>
        <source>there is no reply in that: one begins with UBONGO-REPLY</source>
        <extracomment>An error: no capital, no full stop. UBONGO-REPLY stays as it is. [files/reply_text]</extracomment>
        <translation>v tom žádná odpověď není: začíná slovy UBONGO-REPLY</translation>
    </message>
    <message>
        <source>that is too long to be a reply: copy only the one message</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>na odpověď je to moc dlouhé: zkopíruj jen tu jednu zprávu</translation>
    </message>
    <message>
        <source>this reply was cut short or changed on its way: copy the whole message again</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>tahle odpověď se cestou zkrátila nebo změnila: zkopíruj celou zprávu znovu</translation>
    </message>
    <message>
        <source>this reply comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>tahle odpověď je z novější verze hry</translation>
    </message>
    <message>
        <source>this reply is to a challenge that was not made here: paste it where that was made</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>tahle odpověď patří k výzvě, která nevznikla tady: vlož ji tam, kde vznikla</translation>
    </message>
    <message>
        <source>this reply has a move that the rules do not allow</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>v téhle odpovědi je tah, který pravidla nedovolují</translation>
    </message>
    <message>
        <source>{file} is a folder</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>{file} je složka</translation>
    </message>
    <message>
        <source>{file} is there already: pick another name, or add --force</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>{file} už existuje: vyber jiný název, nebo přidej --force</translation>
    </message>
    <message>
        <source>{file} cannot be written ({why})</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>{file} nejde zapsat ({why})</translation>
    </message>
    <message>
        <source>the moves of a build cannot be read: {why}</source>
        <extracomment>An error: no capital, no full stop. [storage/moves]</extracomment>
        <translation>tahy stavby nejdou přečíst: {why}</translation>
    </message>
    <message>
        <source>there is no daily task for {game}</source>
        <extracomment>An error: no capital, no full stop. [records/family]</extracomment>
        <translation>pro {game} žádný úkol dne není</translation>
    </message>
    <message>
        <source>a kept game cannot be read: {why}</source>
        <extracomment>An error: no capital, no full stop. [storage/columns]</extracomment>
        <translation>rozehraná hra nejde přečíst: {why}</translation>
    </message>
    <message>
        <source>This computer is not on a network. Connect it to the phones’ Wi-Fi.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Tento počítač není v žádné síti. Připoj ho ke stejné Wi-Fi jako telefony.</translation>
    </message>
    <message>
        <source>the drawing is past the limit of {most} marks</source>
        <extracomment>An error: no capital, no full stop. [puzzle/drawing]</extracomment>
        <translation>nákres překračuje limit {most} znaků</translation>
    </message>
    <message>
        <source>this game is being played in another window: leave it there first</source>
        <extracomment>An error: no capital, no full stop. [storage/store]</extracomment>
        <translation>tahle hra běží v jiném okně: nejdřív z ní odejdi tam</translation>
    </message>
    <message>
        <source>this game is over: it was ended in another window</source>
        <extracomment>An error: no capital, no full stop. [storage/store]</extracomment>
        <translation>tahle hra už skončila v jiném okně</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>[phone]</extracomment>
        <translation>Tvoje jméno</translation>
    </message>
    <message>
        <source>Change your picture</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>Změnit obrázek</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <extracomment>[phone]</extracomment>
        <translation>Nejdřív napiš jméno.</translation>
    </message>
    <message>
        <source>Try the controls</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>Vyzkoušet ovládání</translation>
    </message>
    <message numerus="yes">
        <source>{n} tasks. Can you build faster?</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>{n} úkol. Dokážeš stavět rychleji?</numerusform>
            <numerusform>{n} úkoly. Dokážeš stavět rychleji?</numerusform>
            <numerusform>{n} úkolů. Dokážeš stavět rychleji?</numerusform>
        </translation>
    </message>
    <message>
        <source>Somebody else’s turn</source>
        <extracomment>In a challenge&apos;s menu: start it afresh, for another person. [phone]</extracomment>
        <translation>Teď někdo jiný</translation>
    </message>
    <message>
        <source>Copy this into a message. {name} pastes it into the game, and sees both builds.</source>
        <extracomment>[phone]</extracomment>
        <translation>Zkopíruj to do zprávy. {name} ji vloží do hry a uvidí obě stavby.</translation>
    </message>
    <message>
        <source>This browser will not copy it for you. Select all of the text, and copy it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tenhle prohlížeč to za tebe nezkopíruje. Označ celý text a zkopíruj ho.</translation>
    </message>
    <message>
        <source>Share…</source>
        <extracomment>A button: opens the phone&apos;s list of apps that can send a message. [phone]</extracomment>
        <translation>Sdílet…</translation>
    </message>
    <message>
        <source>Your reply</source>
        <extracomment>[phone]</extracomment>
        <translation>Tvoje odpověď</translation>
    </message>
    <message>
        <source>Send a reply</source>
        <extracomment>[phone]</extracomment>
        <translation>Poslat odpověď</translation>
    </message>
    <message>
        <source>Build on the screen</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Stavět na obrazovce</translation>
    </message>
    <message>
        <source>No link to the computer. Keep building!</source>
        <extracomment>[phone]</extracomment>
        <translation>Spojení s počítačem vypadlo. Stav dál!</translation>
    </message>
    <message>
        <source>Looking for the computer…</source>
        <extracomment>[phone]</extracomment>
        <translation>Hledám počítač…</translation>
    </message>
    <message>
        <source>Drag it onto its see-through twin on the card.</source>
        <extracomment>[phone]</extracomment>
        <translation>Přetáhni ho na jeho průhledné dvojče na tabulce.</translation>
    </message>
    <message>
        <source>Take out the piece with the golden edge.</source>
        <extracomment>[phone]</extracomment>
        <translation>Vyndej dílek se zlatým okrajem.</translation>
    </message>
    <message>
        <source>Well built! That is all there is to it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Pěkná stavba! Už to umíš.</translation>
    </message>
    <message>
        <source>The other piece is in the way. Drag it off the card, or undo.</source>
        <extracomment>[phone]</extracomment>
        <translation>Druhý dílek překáží. Odtáhni ho z tabulky, nebo vrať tah.</translation>
    </message>
    <message>
        <source>Drag a piece onto the light area.</source>
        <extracomment>[phone]</extracomment>
        <translation>Přetáhni dílek na světlou plochu.</translation>
    </message>
    <message>
        <source>To turn the piece, drag its picture or click the arrows round it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Dílek otočíš tahem za jeho obrázek nebo šipkami kolem něj.</translation>
    </message>
    <message>
        <source>To turn the piece, swipe over its picture.</source>
        <extracomment>[phone]</extracomment>
        <translation>Dílek otočíš, když přejedeš prstem po jeho obrázku.</translation>
    </message>
    <message>
        <source>Now fill the rest, two layers high.</source>
        <extracomment>[phone]</extracomment>
        <translation>Teď zaplň zbytek do výšky dvou pater.</translation>
    </message>
    <message>
        <source>“Another way” turns the piece so that it fits on that square.</source>
        <extracomment>[phone]</extracomment>
        <translation>„Zkus jinak“ natočí dílek tak, aby na políčko pasoval.</translation>
    </message>
    <message>
        <source>The computer does not answer</source>
        <extracomment>[phone]</extracomment>
        <translation>Počítač neodpovídá</translation>
    </message>
    <message>
        <source>Are you on the same Wi-Fi?</source>
        <extracomment>[phone]</extracomment>
        <translation>Jsi na stejné Wi-Fi?</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: take the seat back from another tab of the browser. [phone]</extracomment>
        <translation>Hrát tady</translation>
    </message>
    <message>
        <source>The game is open somewhere else</source>
        <extracomment>[phone]</extracomment>
        <translation>Hra je otevřená někde jinde</translation>
    </message>
    <message>
        <source>Only the newest page plays.</source>
        <extracomment>[phone]</extracomment>
        <translation>Hraje se jen na nejnovější stránce.</translation>
    </message>
    <message>
        <source>The computer does not answer. Are you on the same Wi-Fi?</source>
        <extracomment>[phone]</extracomment>
        <translation>Počítač neodpovídá. Jsi na stejné Wi-Fi?</translation>
    </message>
    <message>
        <source>Too many tries. Wait a minute, and try again.</source>
        <extracomment>[phone]</extracomment>
        <translation>Moc pokusů. Minutku počkej a zkus to znovu.</translation>
    </message>
    <message>
        <source>That is not the code. Look at the computer’s screen.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tohle není ten kód. Podívej se na obrazovku počítače.</translation>
    </message>
    <message>
        <source>You were away for a while, so your seat was freed.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tvůj telefon se dlouho neozval, a tak se místo uvolnilo.</translation>
    </message>
    <message>
        <source>Your seat has moved to another phone.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tvoje místo je teď na jiném telefonu.</translation>
    </message>
    <message>
        <source>That table has closed.</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>Tahle hra už skončila.</translation>
    </message>
    <message>
        <source>You have no seat at this table any more.</source>
        <extracomment>[phone]</extracomment>
        <translation>U tohohle stolu už místo nemáš.</translation>
    </message>
    <message>
        <source>The match has begun.</source>
        <extracomment>[phone]</extracomment>
        <translation>Hra už začala.</translation>
    </message>
    <message>
        <source>All the seats are taken.</source>
        <extracomment>[phone]</extracomment>
        <translation>Všechna místa jsou obsazená.</translation>
    </message>
    <message>
        <source>The code on the computer’s screen</source>
        <extracomment>[phone]</extracomment>
        <translation>Kód z obrazovky počítače</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button: take a seat at the table. [phone]</extracomment>
        <translation>Přidat se</translation>
    </message>
    <message>
        <source>Which one are you?</source>
        <extracomment>[phone]</extracomment>
        <translation>Kdo z nich jsi ty?</translation>
    </message>
    <message>
        <source>Are you {name}?</source>
        <extracomment>[phone]</extracomment>
        <translation>Jsi {name}?</translation>
    </message>
    <message>
        <source>Yes, that is me</source>
        <extracomment>[phone]</extracomment>
        <translation>Ano, to jsem já</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <extracomment>[phone]</extracomment>
        <translation>Nejdřív napiš kód.</translation>
    </message>
    <message>
        <source>Even race: the game picks tasks to suit each player, so levels do not count.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Vyrovnaná hra: každý dostane úkoly na míru, na stupni nezáleží.</translation>
    </message>
    <message>
        <source>Fill the shape before the sand runs out!</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Zaplň tvar, než se přesype písek!</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {n} more players…</source>
        <extracomment>For one: “Waiting for {n} more player…” [table/guest_lobby]</extracomment>
        <translation>
            <numerusform>Čeká se ještě na {n} hráče…</numerusform>
            <numerusform>Čeká se ještě na {n} hráče…</numerusform>
            <numerusform>Čeká se ještě na {n} hráčů…</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: take back &quot;Ready&quot;. [table/guest_lobby]</extracomment>
        <translation>Ještě ne</translation>
    </message>
    <message>
        <source>Is the game still open on the computer, and are you on the same Wi-Fi? This page keeps trying.</source>
        <extracomment>[phone]</extracomment>
        <translation>Běží hra na počítači a jsi na stejné Wi-Fi? Stránka to zkouší dál.</translation>
    </message>
    <message>
        <source>It does not know yet that you are leaving. This page keeps trying.</source>
        <extracomment>[phone]</extracomment>
        <translation>Ještě neví, že odcházíš. Stránka to zkouší dál.</translation>
    </message>
    <message>
        <source>The match is saved for later</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Hra je uložená na později</translation>
    </message>
    <message>
        <source>When it goes on at the computer, this page finds your seat again.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Až bude na počítači pokračovat, stránka tvoje místo zase najde.</translation>
    </message>
    <message>
        <source>The game was ended at the computer.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Na počítači někdo hru ukončil.</translation>
    </message>
    <message>
        <source>Join a new table</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Přidat se k novému stolu</translation>
    </message>
    <message>
        <source>The match went on without you</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Hra pokračovala bez tebe</translation>
    </message>
    <message>
        <source>Your seat and your gems are kept.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Místo i drahokamy ti zůstaly.</translation>
    </message>
    <message>
        <source>I am back</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Jsem zpátky</translation>
    </message>
    <message>
        <source>Every piece fits, but the computer does not know yet.</source>
        <extracomment>[phone]</extracomment>
        <translation>Všechny dílky sedí, ale počítač to ještě neví.</translation>
    </message>
    <message>
        <source>{name} calls “Ubongo!”</source>
        <extracomment>Another player has just solved their task. [table/guest_match, phone]</extracomment>
        <translation>{name} volá „Ubongo!“</translation>
    </message>
    <message>
        <source>A tie between {names}!</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Remíza: {names}!</translation>
    </message>
    <message>
        <source>Even race: quicker players get harder tasks, and may have to wait.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Vyrovnaná hra: rychlejší mají těžší úkoly a někdy chvíli čekají.</translation>
    </message>
    <message>
        <source>You are watching the play-off</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Díváš se na rozstřel</translation>
    </message>
    <message>
        <source>The others are still building</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Ostatní ještě staví</translation>
    </message>
    <message>
        <source>Look at the big screen!</source>
        <extracomment>The big screen is the computer&apos;s, which is about to show the result. [table/guest_match]</extracomment>
        <translation>Podívej se na velkou obrazovku!</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>[phone]</extracomment>
        <translation>Zkusit znovu</translation>
    </message>
    <message numerus="yes">
        <source>or wait {n} seconds</source>
        <extracomment>Under the button &quot;Go on without…&quot;: the match does that by itself after this time. For one: “or wait {n} second” [table/guest_lobby]</extracomment>
        <translation>
            <numerusform>nebo počkej {n} sekundu</numerusform>
            <numerusform>nebo počkej {n} sekundy</numerusform>
            <numerusform>nebo počkej {n} sekund</numerusform>
        </translation>
    </message>
    <message>
        <source>Piece by piece</source>
        <extracomment>[phone]</extracomment>
        <translation>Dílek po dílku</translation>
    </message>
    <message>
        <source>Next piece</source>
        <extracomment>[phone]</extracomment>
        <translation>Další dílek</translation>
    </message>
    <message>
        <source>Pull it apart</source>
        <extracomment>[phone]</extracomment>
        <translation>Rozložit</translation>
    </message>
    <message>
        <source>The match goes on</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Hra pokračuje</translation>
    </message>
    <message>
        <source>Your card is as you left it.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Tvoje stavba na tebe čeká.</translation>
    </message>
    <message>
        <source>The sand stands still until the match goes on.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Písek se nesype, dokud se nehraje dál.</translation>
    </message>
    <message>
        <source>The others have a head start</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Ostatní mají náskok</translation>
    </message>
    <message numerus="yes">
        <source>Your card turns up in {n} seconds.</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>Tvoje tabulka se otočí za {n} sekundu.</numerusform>
            <numerusform>Tvoje tabulka se otočí za {n} sekundy.</numerusform>
            <numerusform>Tvoje tabulka se otočí za {n} sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>The others dropped out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Ostatní z rozstřelu odstoupili.</translation>
    </message>
    <message>
        <source>Well built, everyone.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Všem vám to pěkně šlo.</translation>
    </message>
    <message>
        <source>See the last round</source>
        <extracomment>[table/guest_match, phone]</extracomment>
        <translation>Ukázat minulé kolo</translation>
    </message>
    <message>
        <source>This is a race in Ubongo, and it cannot run in a preview. Open the file in a browser on a computer, or in Chrome on Android. For an iPhone or iPad, ask the sender to put it on the web and send the link.</source>
        <extracomment>Shown where a challenge&apos;s file is only previewed, as on an iPhone. [network/challenge_page]</extracomment>
        <translation>Tohle je výzva ve hře Ubongo a v náhledu se nespustí. Otevři soubor v prohlížeči na počítači, nebo v Chromu na Androidu. Pro iPhone nebo iPad požádej odesílatele, ať ho dá na web a pošle odkaz.</translation>
    </message>
    <message>
        <source>This file was cut short on its way. Ask for it again.</source>
        <extracomment>[network/challenge_page]</extracomment>
        <translation>Soubor nedorazil celý. Řekni si o něj znovu.</translation>
    </message>
    <message>
        <source>That is the sender’s name. Type one that tells you apart.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tak se jmenuje odesílatel. Napiš jméno, které vás odliší.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <extracomment>[phone]</extracomment>
        <translation>{number}. kolo</translation>
    </message>
    <message>
        <source>{round} · Practice</source>
        <extracomment>[phone]</extracomment>
        <translation>{round} · Trénink</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds won</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>{n} vyhrané kolo</numerusform>
            <numerusform>{n} vyhraná kola</numerusform>
            <numerusform>{n} vyhraných kol</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>[phone]</extracomment>
        <translation>Záznam</translation>
    </message>
    <message>
        <source>Only your first race counts, and your reply has that one.</source>
        <extracomment>[phone]</extracomment>
        <translation>Počítá se jen tvůj první pokus, a ten je v odpovědi.</translation>
    </message>
    <message>
        <source>Race again</source>
        <extracomment>[phone]</extracomment>
        <translation>Ještě jednou</translation>
    </message>
    <message>
        <source>You were on the right way.</source>
        <extracomment>[phone]</extracomment>
        <translation>Šlo to správným směrem.</translation>
    </message>
    <message>
        <source>Your solve in round {number} reached the computer too late.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tvoje řešení z {number}. kola dorazilo do počítače pozdě.</translation>
    </message>
    <message>
        <source>No link to the computer. Your time is kept.</source>
        <extracomment>[phone]</extracomment>
        <translation>Není spojení s počítačem. Tvůj čas je uložený.</translation>
    </message>
    <message>
        <source>{name} has a seat at the computer. Choose “Phone” for it there.</source>
        <extracomment>[phone]</extracomment>
        <translation>{name} má místo u počítače. Zvol tam pro něj „Telefon“.</translation>
    </message>
    <message>
        <source>That seat is open on another phone. If it is yours, close the game there.</source>
        <extracomment>[phone]</extracomment>
        <translation>To místo je otevřené na jiném telefonu. Jestli je tvoje, zavři hru tam.</translation>
    </message>
    <message>
        <source>Is your seat open on another phone? Close the game there, and your picture shows here.</source>
        <extracomment>[phone]</extracomment>
        <translation>Máš místo otevřené na jiném telefonu? Zavři hru tam a tady se ukáže tvůj obrázek.</translation>
    </message>
    <message>
        <source>You can join when the next match is set up at the computer.</source>
        <extracomment>[phone]</extracomment>
        <translation>Připojit se můžeš, až se na počítači bude chystat další hra.</translation>
    </message>
    <message>
        <source>This table has no other match.</source>
        <extracomment>[phone]</extracomment>
        <translation>U tohoto stolu už další hra nebude.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <extracomment>[phone]</extracomment>
        <translation>Hra skončila.</translation>
    </message>
    <message>
        <source>None of these</source>
        <extracomment>A button, under the pictures of players. [phone]</extracomment>
        <translation>Nikdo z nich</translation>
    </message>
    <message>
        <source>No, I am somebody else</source>
        <extracomment>[phone]</extracomment>
        <translation>Ne, jsem někdo jiný</translation>
    </message>
    <message>
        <source>Somebody with that name and this picture plays here already.</source>
        <extracomment>[phone]</extracomment>
        <translation>Někdo s tímto jménem a obrázkem tu už hraje.</translation>
    </message>
    <message>
        <source>Just practice: it does not count.</source>
        <extracomment>[phone]</extracomment>
        <translation>Jen trénink: nepočítá se.</translation>
    </message>
    <message>
        <source>The game needs WebGL 2. Update the browser, try another one, or play at the computer.</source>
        <extracomment>[phone]</extracomment>
        <translation>Hra potřebuje WebGL 2. Aktualizuj prohlížeč, zkus jiný, nebo hraj u počítače.</translation>
    </message>
    <message>
        <source>This browser cannot draw in 3D</source>
        <extracomment>[phone]</extracomment>
        <translation>Tenhle prohlížeč neumí kreslit ve 3D</translation>
    </message>
    <message>
        <source>The die shows {number}.</source>
        <extracomment>[phone]</extracomment>
        <translation>Na kostce je {number}.</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <extracomment>Read aloud for one of the pictures that a player can choose. [phone]</extracomment>
        <translation>Obrázek {number}</translation>
    </message>
    <message>
        <source>Colour {number}</source>
        <extracomment>[phone]</extracomment>
        <translation>Barva {number}</translation>
    </message>
    <message>
        <source>Level (1 is easiest)</source>
        <extracomment>[phone]</extracomment>
        <translation>Stupeň (1 je nejlehčí)</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again. Esc puts it back.</source>
        <extracomment>[phone]</extracomment>
        <translation>Dílek táhni, nebo ho kliknutím zvedni a dalším polož. Esc ho vrátí.</translation>
    </message>
    <message>
        <source>Drag its picture, roll the wheel, or press Q, W, E, A, S or D.</source>
        <extracomment>[phone]</extracomment>
        <translation>Táhni za jeho obrázek, toč kolečkem, nebo mačkej Q, W, E, A, S a D.</translation>
    </message>
    <message>
        <source>Press F to see each way that the piece fits on a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>Mačkej F a uvidíš všechny možnosti, jak se dílek na políčko vejde.</translation>
    </message>
    <message>
        <source>Drag the bare table, or hold Shift and press the arrows. R resets the view.</source>
        <extracomment>[phone]</extracomment>
        <translation>Táhni za prázdný stůl, nebo drž Shift a mačkej šipky. R pohled srovná.</translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, and Enter drops it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Číslice nebo mezerník dílek vybere, šipky ho posunou a Enter položí.</translation>
    </message>
    <message>
        <source>Drag a piece, or tap it and then tap a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>Dílek táhni, nebo ťukni na něj a pak na políčko.</translation>
    </message>
    <message>
        <source>Swipe over its picture, or tap the arrows.</source>
        <extracomment>[phone]</extracomment>
        <translation>Přejeď prstem po jeho obrázku, nebo ťukej na šipky.</translation>
    </message>
    <message>
        <source>Tap it to see each way that the piece fits on a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>Ťukej na něj a uvidíš všechny možnosti, jak se dílek na políčko vejde.</translation>
    </message>
    <message>
        <source>Drag the bare table.</source>
        <extracomment>[phone]</extracomment>
        <translation>Táhni za prázdný stůl.</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A tick box: the phone speaks the game&apos;s instructions, for a child who cannot read yet. [phone]</extracomment>
        <translation>Předčítat</translation>
    </message>
    <message>
        <source>Keep building</source>
        <extracomment>[alone/lone_table, table/guest_match, table/guest_team, match/round_end, phone]</extracomment>
        <translation>Stavět dál</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>[phone]</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>[phone]</extracomment>
        <translation>Čas</translation>
    </message>
    <message>
        <source>Put it down</source>
        <extracomment>A small button, for the piece in hand: onto the card, or back among the waiting pieces. [phone]</extracomment>
        <translation>Položit</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A small button, for the piece in hand: onto the card, or back among the waiting pieces. [phone]</extracomment>
        <translation>Odložit</translation>
    </message>
    <message>
        <source>Pieces in: {number} of {count}</source>
        <extracomment>Read aloud: how many pieces the other player has on their card. [phone]</extracomment>
        <translation>Položené dílky: {number} z {count}</translation>
    </message>
</context>
</TS>
