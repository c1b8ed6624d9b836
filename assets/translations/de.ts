<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Ubongo</name>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with a game that was kept for later. [controller/resuming, controller/saved_games, alone/solo, screens/home]</extracomment>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>[controller/backup, challenge/arrivals, challenge/sending, controller/export, controller/long_lists, controller/resuming, match/round_end, match/setup, screens/screen, phone]</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Now a race!</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Jetzt ein Rennen!</translation>
    </message>
    <message>
        <source>Fill the area before the sand runs out. Be faster than the Tortoise, and you win a sapphire.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Fülle die Fläche, bevor der Sand durch ist. Schlägst du die Schildkröte, gewinnst du einen Saphir.</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <extracomment>[alone/learning, journey/stop, table/guest_team, match/race, match/team]</extracomment>
        <translation>Sanduhr umdrehen</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: leave this game. [alone/learning, challenge/racing, table/guest_lobby, table/table, phone]</extracomment>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <extracomment>[alone/first_race, alone/tutorial, screens/doors, screens/home]</extracomment>
        <translation>Spielen lernen</translation>
    </message>
    <message>
        <source>Second chance</source>
        <extracomment>[alone/learning, table/guest_match, table/seat_words]</extracomment>
        <translation>Zweite Chance</translation>
    </message>
    <message>
        <source>When nobody solves their task, the hourglass is turned again.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Löst niemand seine Aufgabe, wird die Sanduhr noch mal umgedreht.</translation>
    </message>
    <message>
        <source>The journey</source>
        <extracomment>[alone/learning, screens/home]</extracomment>
        <translation>Die Reise</translation>
    </message>
    <message>
        <source>Play a match</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Partie spielen</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A button: go to the game&apos;s first screen. [alone/learning, alone/progress, alone/solo, controller/backup, challenge/duel, challenge/racing, challenge/setting, match/match]</extracomment>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>You took {time}.</source>
        <extracomment>{time} is such as &quot;41.5 s&quot;. [alone/learning, alone/practice]</extracomment>
        <translation>Deine Zeit: {time}.</translation>
    </message>
    <message>
        <source>In a match, the most points after nine rounds win.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Eine Partie gewinnt, wer nach neun Runden die meisten Punkte hat.</translation>
    </message>
    <message>
        <source>You beat the Tortoise!</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Du hast die Schildkröte geschlagen!</translation>
    </message>
    <message>
        <source>the pieces {pieces} cannot fill that area</source>
        <extracomment>An error: no capital, no full stop. [alone/gallery]</extracomment>
        <translation>die Teile {pieces} können diese Fläche nicht füllen</translation>
    </message>
    <message>
        <source>Easy cards</source>
        <extracomment>A kind of cards: the easiest of all, with two or three pieces. [alone/gallery, workshop/printing]</extracomment>
        <translation>Leichte Karten</translation>
    </message>
    <message>
        <source>My cards</source>
        <extracomment>A kind of cards: the easiest of all, with two or three pieces. [alone/gallery, match/setup, workshop/printing, workshop/workshop]</extracomment>
        <translation>Meine Karten</translation>
    </message>
    <message>
        <source>Import a card</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Karte importieren</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>Labels the choice of which cards to play with or print. [alone/gallery, alone/progress, alone/solo, workshop/printing, cards/rules_panel, people/player_bar]</extracomment>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Export the card</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Karte exportieren</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <extracomment>[alone/gallery, controller/backup, controller/export, workshop/printing, view/printer]</extracomment>
        <translation>Gespeichert als {file}.</translation>
    </message>
    <message>
        <source>{name} will find the card on the home screen.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>{name} findet die Karte auf der Startseite.</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <extracomment>{name} is a card&apos;s. [alone/gallery]</extracomment>
        <translation>{name} löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>A button: do not delete it after all. [alone/gallery, controller/removing]</extracomment>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Next task</source>
        <extracomment>[alone/practice, challenge/duel, challenge/racing]</extracomment>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: playing with no clock. [alone/progress, controller/saved_games, alone/practice, alone/gallery, screens/doors, phone]</extracomment>
        <translation>Training</translation>
    </message>
    <message>
        <source>Task of the day</source>
        <extracomment>[controller/saved_games, alone/practice, alone/daily, screens/doors]</extracomment>
        <translation>Tagesaufgabe</translation>
    </message>
    <message>
        <source>Well built! Every piece found its place.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Gut gebaut! Jedes Teil hat seinen Platz.</translation>
    </message>
    <message>
        <source>You had seen how it goes, so your time is not counted.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Du hast die Lösung schon gesehen, darum zählt deine Zeit nicht.</translation>
    </message>
    <message>
        <source>Your build</source>
        <extracomment>The pieces as the player has put them together. [alone/practice, journey/stop]</extracomment>
        <translation>Dein Bau</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button that closes the screen. [alone/practice, challenge/sending, controller/export, alone/lone_table, match/levels, match/setup, screens/players, screens/settings, phone]</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Build it again</source>
        <extracomment>[alone/practice, alone/daily]</extracomment>
        <translation>Noch mal bauen</translation>
    </message>
    <message>
        <source>That is how it goes</source>
        <extracomment>The heading after the game has shown a solution. [alone/practice, journey/stop, phone]</extracomment>
        <translation>So geht es</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>[alone/practice, alone/shelf, cards/card_grid]</extracomment>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Play a match or solve a task, and your times and records show here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Spiel eine Partie oder löse eine Aufgabe. Dann stehen hier deine Zeiten und Rekorde.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>You beat {name} by {time}!</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>Du warst {time} schneller als {name}!</translation>
    </message>
    <message>
        <source>{name} was quicker by {time}.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>{name} war {time} schneller.</translation>
    </message>
    <message>
        <source>Another card</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>Andere Karte</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record. Ask again if you want one anyway.</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>Mit einem Tipp zählt dieser Lauf nicht als Rekord. Frag noch mal, wenn du trotzdem einen willst.</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record.</source>
        <extracomment>[alone/solo, building/run_board]</extracomment>
        <translation>Mit einem Tipp zählt dieser Lauf nicht als Rekord.</translation>
    </message>
    <message>
        <source>Now try to beat it.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Schaffst du es noch besser?</translation>
    </message>
    <message>
        <source>Solve a task to set your first record.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Löse eine Aufgabe für deinen ersten Rekord.</translation>
    </message>
    <message>
        <source>The old record was {result}.</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Alter Rekord: {result}.</translation>
    </message>
    <message>
        <source>Your record is {result}.</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Dein Rekord: {result}.</translation>
    </message>
    <message>
        <source>This record was set with “Another way”.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Bei diesem Rekord hat „Einpassen“ geholfen.</translation>
    </message>
    <message>
        <source>New record: {result}!</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Neuer Rekord: {result}!</translation>
    </message>
    <message>
        <source>Time’s up: {result}</source>
        <extracomment>{result} is such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Die Zeit ist um: {result}</translation>
    </message>
    <message>
        <source>Finished in {result}</source>
        <extracomment>{result} is a time such as 3:05.2. [alone/solo]</extracomment>
        <translation>Geschafft in {result}</translation>
    </message>
    <message>
        <source>Run again</source>
        <extracomment>A button: race the clock once more, in the same way. [alone/solo]</extracomment>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Leave the run?</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>Lauf verlassen?</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Low pieces go first. Put this one back on the table, and take the one under the arrow.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Die unteren Teile zuerst! Leg dieses zurück auf den Tisch und nimm das unter dem Pfeil.</translation>
    </message>
    <message>
        <source>Press what the hand shows.</source>
        <extracomment>A picture of a hand presses a key, or a button of the gamepad. [alone/tutorial]</extracomment>
        <translation>Drück, was die Hand zeigt.</translation>
    </message>
    <message>
        <source>Well done! You can always change your mind: drag the piece back onto the table.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Gut gemacht! Du darfst es dir immer anders überlegen: Zieh das Teil zurück auf den Tisch.</translation>
    </message>
    <message>
        <source>The rest won’t fit now. Drag the piece under the arrow back onto the table.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>So passt der Rest nicht. Zieh das Teil unter dem Pfeil zurück auf den Tisch.</translation>
    </message>
    <message>
        <source>Fill the light area two layers high. Drag the marked piece onto its see-through twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Fülle die helle Fläche zwei Schichten hoch. Zieh das markierte Teil auf sein Geisterbild.</translation>
    </message>
    <message>
        <source>Now it lies just like its see-through twin. Drag it there.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Jetzt liegt es genau wie sein Geisterbild. Zieh es dorthin.</translation>
    </message>
    <message>
        <source>Let the game turn it for you: press “Another way”, or F, until the piece fits its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Lass das Spiel drehen: Drück „Einpassen“ oder F, bis das Teil zum Geisterbild passt.</translation>
    </message>
    <message>
        <source>Spin the marked piece to match its twin: roll the mouse wheel, or press the gold button.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Dreh das markierte Teil wie sein Geisterbild: mit dem Mausrad oder dem goldenen Knopf.</translation>
    </message>
    <message>
        <source>Press the gold button until the marked piece lies just like its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Drück den goldenen Knopf, bis das markierte Teil wie sein Geisterbild liegt.</translation>
    </message>
    <message>
        <source>You can look from another side.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Du kannst von einer anderen Seite schauen.</translation>
    </message>
    <message>
        <source>Take out the piece under the arrow.</source>
        <extracomment>[alone/pad_try, alone/tutorial, building/hinting]</extracomment>
        <translation>Nimm das Teil unter dem Pfeil heraus.</translation>
    </message>
    <message>
        <source>Move the marked piece onto its see-through twin.</source>
        <extracomment>[alone/pad_try, alone/tutorial, building/coaching, building/hinting]</extracomment>
        <translation>Bring das markierte Teil auf sein Geisterbild.</translation>
    </message>
    <message>
        <source>Let the game turn it for you.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Lass das Spiel es für dich drehen.</translation>
    </message>
    <message>
        <source>Turn the marked piece until it lies just like its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Dreh das markierte Teil, bis es wie sein Geisterbild liegt.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Of the lesson. It is not a step of hardness. [alone/tutorial]</extracomment>
        <translation>Schritt {step} von {steps}</translation>
    </message>
    <message>
        <source>Before restoring on {day}</source>
        <extracomment>In a list of backups: how everything was before another backup was restored. {day} is a date. [controller/backup]</extracomment>
        <translation>Vor dem Laden einer Sicherung am {day}</translation>
    </message>
    <message numerus="yes">
        <source>{n} solved tasks</source>
        <extracomment>For one: “{n} solved task” [controller/backup]</extracomment>
        <translation>
            <numerusform>{n} gelöste Aufgabe</numerusform>
            <numerusform>{n} gelöste Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>One file holds all your players, results, cards and kept games. Keep it somewhere safe, or take it to a new computer.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Eine Datei enthält alle Spieler, Ergebnisse, Karten und Spielstände. Heb sie gut auf oder nimm sie mit zu einem neuen Computer.</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Sicherung laden</translation>
    </message>
    <message>
        <source>Go back to an earlier day</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Zurück zu einem früheren Tag</translation>
    </message>
    <message>
        <source>Backup</source>
        <extracomment>A heading, and a noun. [controller/backup, screens/doors]</extracomment>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>Backups</source>
        <extracomment>The kind of file, in a file dialog. [controller/backup]</extracomment>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>The game keeps how everything was at the end of your last days of play.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Das Spiel merkt sich, wie alles am Ende deiner letzten Spieltage war.</translation>
    </message>
    <message numerus="yes">
        <source>{n} others</source>
        <extracomment>Ends a list of names: &quot;Ema, Kuba and 3 others&quot;. For one: “{n} other” [controller/backup]</extracomment>
        <translation>
            <numerusform>{n} weitere Person</numerusform>
            <numerusform>{n} weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>This backup is damaged, so a part of it may be missing.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Diese Sicherung ist beschädigt. Vielleicht fehlt etwas.</translation>
    </message>
    <message numerus="yes">
        <source>It holds {n} solved tasks.</source>
        <extracomment>For one: “It holds {n} solved task.” [controller/backup]</extracomment>
        <translation>
            <numerusform>Sie enthält {n} gelöste Aufgabe.</numerusform>
            <numerusform>Sie enthält {n} gelöste Aufgaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its players: {names}.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Mit dabei: {names}.</translation>
    </message>
    <message>
        <source>It takes the place of everything that is here now.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Sie ersetzt alles, was jetzt hier ist.</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>A button: bring the backup back. [controller/backup]</extracomment>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Diese Sicherung laden?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>A game is being played in another window. Close that one first.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>In einem anderen Fenster läuft ein Spiel. Schließ es zuerst.</translation>
    </message>
    <message>
        <source>What was here before is kept as {file}.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Was vorher hier war, liegt jetzt in {file}.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>[controller/backup, art/pad_legend, table/rail, workshop/workshop, phone]</extracomment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Everything is back</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Alles ist wieder da</translation>
    </message>
    <message>
        <source>One moment…</source>
        <extracomment>[controller/backup, workshop/printing]</extracomment>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Open a challenge</source>
        <extracomment>[challenge/arrivals, challenge/menu, screens/challenges]</extracomment>
        <translation>Duell öffnen</translation>
    </message>
    <message>
        <source>This is your own challenge.</source>
        <extracomment>[challenge/arrivals, challenge/racing]</extracomment>
        <translation>Das ist dein eigenes Duell.</translation>
    </message>
    <message>
        <source>You have raced this one already.</source>
        <extracomment>[challenge/arrivals, challenge/racing]</extracomment>
        <translation>Dieses Duell hast du schon gespielt.</translation>
    </message>
    <message>
        <source>It waits on the home screen.</source>
        <extracomment>Follows &quot;Ema challenges you!&quot; [challenge/arrivals]</extracomment>
        <translation>Das Duell wartet auf dem Startbildschirm.</translation>
    </message>
    <message>
        <source>Paste a reply</source>
        <extracomment>[challenge/arrivals, screens/challenges]</extracomment>
        <translation>Antwort einfügen</translation>
    </message>
    <message>
        <source>The reply from {name} is kept under “Challenges”.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>Die Antwort von {name} liegt unter „Duelle“.</translation>
    </message>
    <message>
        <source>This reply was counted already.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>Diese Antwort wurde schon gezählt.</translation>
    </message>
    <message>
        <source>Next reply</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Nächste Antwort</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>A button: go on to see who has won. [challenge/duel]</extracomment>
        <translation>Wer gewinnt?</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins in all</source>
        <extracomment>Under a player: so many challenges they have won against the other one. For one: “{n} win in all” [challenge/duel]</extracomment>
        <translation>
            <numerusform>Insgesamt {n} Sieg</numerusform>
            <numerusform>Insgesamt {n} Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the first race of a challenge counts.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Bei einem Duell zählt nur der erste Versuch.</translation>
    </message>
    <message>
        <source>Send {name} your reply.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Schick {name} deine Antwort.</translation>
    </message>
    <message>
        <source>Challenge back</source>
        <extracomment>A button: make a new challenge for the same opponent. [challenge/duel]</extracomment>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Antwort kopieren</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: replay the round. [challenge/duel, challenge/racing, alone/duel, match/round_end]</extracomment>
        <translation>Noch mal sehen</translation>
    </message>
    <message>
        <source>I took your challenge! Paste this message into the game to see who won:</source>
        <extracomment>It stands before the reply&apos;s letters in a chat, and speaks to whoever sent the challenge. The first line of a chat message. A long code follows. At most 120 letters. [challenge/duel, phone]</extracomment>
        <translation>Duell angenommen! Füge diese Nachricht ins Spiel ein und sieh, wer gewonnen hat:</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to {name}.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Kopiert. Füge sie in eine Nachricht an {name} ein.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>Races against somebody far away, who gets a file and sends a reply. [challenge/menu, screens/challenges, screens/doors]</extracomment>
        <translation>Duelle</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <extracomment>A button at the end of a list of kept games or of backups. [challenge/menu, controller/long_lists]</extracomment>
        <translation>Ältere zeigen</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>[challenge/racing, screens/home, people/player_bar]</extracomment>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Send it, or let somebody else race it here.</source>
        <extracomment>[challenge/racing]</extracomment>
        <translation>Verschick es, oder lass jemand anderen hier antreten.</translation>
    </message>
    <message>
        <source>{name}, can you build faster?</source>
        <extracomment>[challenge/racing]</extracomment>
        <translation>{name}, baust du schneller?</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin to race a challenge. A button: begin the race. [challenge/racing, phone]</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: begin to race a challenge. A button: go on after a pause. [challenge/racing, alone/lone_table, match/race, match/team, table/table, phone]</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: delete a challenge that has not been raced. [challenge/racing]</extracomment>
        <translation>Wegwerfen</translation>
    </message>
    <message>
        <source>Really?</source>
        <extracomment>A button asks this, and takes a second click. [challenge/racing, table/guest_team, match/team]</extracomment>
        <translation>Wirklich?</translation>
    </message>
    <message>
        <source>Give up this task</source>
        <extracomment>[alone/challenge_race]</extracomment>
        <translation>Aufgabe lassen</translation>
    </message>
    <message>
        <source>Really give up?</source>
        <extracomment>A button: do without the second chance. [alone/challenge_race, table/guest_match, match/race, phone]</extracomment>
        <translation>Wirklich aufgeben?</translation>
    </message>
    <message>
        <source>Whose builds will you send?</source>
        <extracomment>Each player&apos;s builds in the match can be sent as a challenge. [challenge/sending]</extracomment>
        <translation>Wessen Bauten verschickst du?</translation>
    </message>
    <message>
        <source>Challenge someone</source>
        <extracomment>A button: save what was just solved as a file, for somebody far away to race. [challenge/sending, challenge/setting]</extracomment>
        <translation>Zum Duell fordern</translation>
    </message>
    <message>
        <source>Send {file} by mail or chat. It opens in a browser.</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Verschick {file} per Mail oder Chat. Die Datei öffnet sich im Browser.</translation>
    </message>
    <message>
        <source>When the reply comes, copy it and paste it into this game.</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Wenn die Antwort kommt, kopiere sie und füge sie in dieses Spiel ein.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>Your challenge is ready!</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Dein Duell ist fertig!</translation>
    </message>
    <message>
        <source>New challenge</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Neues Duell</translation>
    </message>
    <message>
        <source>Who can beat that?</source>
        <extracomment>[challenge/setting]</extracomment>
        <translation>Wer ist schneller?</translation>
    </message>
    <message>
        <source>Not solved</source>
        <extracomment>Under a player&apos;s name: they stopped without solving the task. [alone/duel, table/seat_words, alone/solo, phone]</extracomment>
        <translation>Nicht gelöst</translation>
    </message>
    <message>
        <source>First to finish: {name}</source>
        <extracomment>[alone/duel, table/guest_match, match/round_end, phone]</extracomment>
        <translation>Zuerst fertig: {name}</translation>
    </message>
    <message>
        <source>It’s a tie!</source>
        <extracomment>[alone/duel, match/podium, phone]</extracomment>
        <translation>Gleichstand!</translation>
    </message>
    <message>
        <source>Who was fastest?</source>
        <extracomment>[alone/duel, match/round_end]</extracomment>
        <translation>Wer war am schnellsten?</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>[alone/duel, table/guest_match, match/podium, phone]</extracomment>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>Welcome to Ubongo!</source>
        <extracomment>[controller/choosing]</extracomment>
        <translation>Willkommen bei Ubongo!</translation>
    </message>
    <message>
        <source>Who is it for?</source>
        <extracomment>&quot;It&quot; is a card, given to another player. [controller/choosing]</extracomment>
        <translation>Für wen ist sie?</translation>
    </message>
    <message>
        <source>Somebody else has that name already.</source>
        <extracomment>[controller/choosing]</extracomment>
        <translation>So heißt schon jemand.</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>[controller/choosing, screens/players]</extracomment>
        <translation>Neu dabei</translation>
    </message>
    <message>
        <source>With a point: 12.5</source>
        <extracomment>A button. The number shows a decimal point: leave it as it is. [controller/export]</extracomment>
        <translation>Mit Punkt: 12.5</translation>
    </message>
    <message>
        <source>With a comma: 12,5</source>
        <extracomment>A button. The number shows a decimal comma: leave it as it is. [controller/export]</extracomment>
        <translation>Mit Komma: 12,5</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <extracomment>[controller/export, screens/doors]</extracomment>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>How does your spreadsheet write numbers?</source>
        <extracomment>[controller/export]</extracomment>
        <translation>Wie schreibt dein Tabellenprogramm Zahlen?</translation>
    </message>
    <message numerus="yes">
        <source>The space holds {n} cubes.</source>
        <extracomment>For one: “The space holds {n} cube.” [journey/picking]</extracomment>
        <translation>
            <numerusform>Hier ist Platz für {n} Würfelchen.</numerusform>
            <numerusform>Hier ist Platz für {n} Würfelchen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked {n} cubes.</source>
        <extracomment>For one: “You picked {n} cube.” [journey/picking]</extracomment>
        <translation>
            <numerusform>Du hast {n} Würfelchen gewählt.</numerusform>
            <numerusform>Du hast {n} Würfelchen gewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close! That twin twists the wrong way.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Ganz knapp! Dieser Zwilling ist falsch herum gewunden.</translation>
    </message>
    <message>
        <source>That is the right number of cubes, but those shapes don’t fit. Try others.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Die Zahl der Würfelchen stimmt, aber die Formen passen nicht. Probier andere.</translation>
    </message>
    <message>
        <source>Which pieces add up to that?</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Welche Teile haben zusammen so viele?</translation>
    </message>
    <message>
        <source>I took away a piece that you don’t need.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Ich habe ein Teil weggenommen, das du nicht brauchst.</translation>
    </message>
    <message>
        <source>You need all the pieces that are left.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Du brauchst alle Teile, die noch da sind.</translation>
    </message>
    <message>
        <source>Race me!</source>
        <extracomment>A computer rival says this. [journey/race]</extracomment>
        <translation>Bau mit mir um die Wette!</translation>
    </message>
    <message>
        <source>Three rounds against the sand. Win or lose, the way goes on, and you keep your gems.</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Drei Runden gegen die Sanduhr. Auch ohne Sieg geht es weiter, und deine Edelsteine behältst du.</translation>
    </message>
    <message>
        <source>Start the match</source>
        <extracomment>[journey/race, match/setup]</extracomment>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <extracomment>[journey/race, journey/stars, journey/stop, alone/stop]</extracomment>
        <translation>Zur Landkarte</translation>
    </message>
    <message>
        <source>Count my stars</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Sterne zählen</translation>
    </message>
    <message>
        <source>You have crossed all six lands, and know every trick!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Du warst in allen sechs Ländern und kennst jeden Trick!</translation>
    </message>
    <message>
        <source>The way to {land} is open.</source>
        <extracomment>{land} is a land on the map, such as Mirror Lake. [journey/race]</extracomment>
        <translation>Der Weg ist frei. Nächstes Ziel: {land}.</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Well raced!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Tolles Rennen!</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} seconds. If the sand runs out, you can still finish.</source>
        <extracomment>For one: “You have {n} second. If the sand runs out, you can still finish.” [journey/stop]</extracomment>
        <translation>
            <numerusform>Du hast {n} Sekunde. Auch danach darfst du noch fertig bauen.</numerusform>
            <numerusform>Du hast {n} Sekunden. Auch danach darfst du noch fertig bauen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>Asked of the player. [journey/stop]</extracomment>
        <translation>Bereit?</translation>
    </message>
    <message>
        <source>That was the one! Now finish the build.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Das war es! Jetzt bau fertig.</translation>
    </message>
    <message>
        <source>That one was right where it was. Undo puts it back.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Das Teil lag richtig. Mit „Rückgängig“ kommt es zurück.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <extracomment>[journey/stars, alone/stop]</extracomment>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Ubongo!</source>
        <extracomment>[journey/stop, table/guest_match, match/race, phone]</extracomment>
        <translation>Ubongo!</translation>
    </message>
    <message>
        <source>Next stop</source>
        <extracomment>A button: go straight on to the next stop of the journey. [journey/stars]</extracomment>
        <translation>Nächste Station</translation>
    </message>
    <message>
        <source>If you keep it, Continue on the home screen brings it back.</source>
        <extracomment>[table/table]</extracomment>
        <translation>Wenn du das Spiel aufhebst, findest du es auf der Startseite unter „Weiterspielen“.</translation>
    </message>
    <message>
        <source>Keep it for later</source>
        <extracomment>A button: leave the match or run, to go on another time. [table/table]</extracomment>
        <translation>Für später aufheben</translation>
    </message>
    <message>
        <source>End it</source>
        <extracomment>A button: end the match or run for good. [table/table]</extracomment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button: do not leave the game after all. [controller/storage_notices, table/guest_lobby, table/guest_match, table/table, phone]</extracomment>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>{name} gives up</source>
        <extracomment>A button: this player stops building in this round. [match/race]</extracomment>
        <translation>{name} gibt auf</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>[table/guest_match, table/guest_tiles, match/check, match/race]</extracomment>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <extracomment>[table/guest_match, match/race]</extracomment>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: skip the counting. [alone/pad_try, match/podium]</extracomment>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Final count</source>
        <extracomment>A button: go on to count everyone&apos;s points. [table/guest_match, match/podium, match/round_end, phone]</extracomment>
        <translation>Punkte zählen</translation>
    </message>
    <message>
        <source>The leaders play it off with one more card each.</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Wer vorn liegt, spielt ein Stechen mit je einer Karte.</translation>
    </message>
    <message>
        <source>The play-off decided it.</source>
        <extracomment>[table/guest_match, match/podium]</extracomment>
        <translation>Das Stechen hat entschieden.</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <extracomment>[table/guest_lobby, table/guest_match, match/match_table, phone]</extracomment>
        <translation>Partie verlassen?</translation>
    </message>
    <message>
        <source>Try another address</source>
        <extracomment>A button. The address is this computer&apos;s, on the network. [match/match_table, people/invitation]</extracomment>
        <translation>Andere Adresse testen</translation>
    </message>
    <message>
        <source>Send {name} away</source>
        <extracomment>A button: take this guest off the table. [match/match_table]</extracomment>
        <translation>{name} wegschicken</translation>
    </message>
    <message>
        <source>Go on without {names}</source>
        <extracomment>[table/guest_lobby, match/match_link, match/match_table]</extracomment>
        <translation>Ohne {names} weiterspielen</translation>
    </message>
    <message>
        <source>Play it off</source>
        <extracomment>A button: begin the play-off. [table/guest_match, match/podium]</extracomment>
        <translation>Zum Stechen</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>[match/match]</extracomment>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>Change the table</source>
        <extracomment>A button: change who plays, and the rules. [match/match]</extracomment>
        <translation>Tisch ändern</translation>
    </message>
    <message>
        <source>Use the mouse</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>Mit der Maus spielen</translation>
    </message>
    <message>
        <source>Plug in a gamepad for {names}.</source>
        <extracomment>[match/match_table, match/setup]</extracomment>
        <translation>Schließ einen Controller für {names} an.</translation>
    </message>
    <message>
        <source>Any free gamepad can take the seat: press one of its buttons.</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>Jeder freie Controller kann den Platz übernehmen: Drück eine seiner Tasten.</translation>
    </message>
    <message>
        <source>The sand ran out.</source>
        <extracomment>[phone]</extracomment>
        <translation>Der Sand ist durch.</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the round. [match/race]</extracomment>
        <translation>Los!</translation>
    </message>
    <message>
        <source>Let it roll</source>
        <extracomment>A button, when a computer rival rolls the die. [match/race]</extracomment>
        <translation>Würfeln lassen</translation>
    </message>
    <message>
        <source>Give up this turn</source>
        <extracomment>[table/guest_match, match/race, phone]</extracomment>
        <translation>Versuch aufgeben</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button: I am ready to play. [table/guest_lobby, match/round_end]</extracomment>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>A solution</source>
        <extracomment>[match/round_end, workshop/workshop]</extracomment>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>Reach into the bag, and draw a gem!</source>
        <extracomment>[match/round_end, journey/chest]</extracomment>
        <translation>Greif in den Beutel und zieh einen Edelstein!</translation>
    </message>
    <message>
        <source>See a solution</source>
        <extracomment>[table/guest_match, match/round_end]</extracomment>
        <translation>Lösung ansehen</translation>
    </message>
    <message>
        <source>Next round</source>
        <extracomment>[table/guest_match, match/round_end, phone]</extracomment>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Nobody solved this one</source>
        <extracomment>[table/guest_match, match/round_end]</extracomment>
        <translation>Das hat niemand gelöst</translation>
    </message>
    <message>
        <source>Levels</source>
        <extracomment>A button: change the players&apos; levels. [match/match_table]</extracomment>
        <translation>Level</translation>
    </message>
    <message>
        <source>Remove a player</source>
        <extracomment>[controller/removing, screens/doors]</extracomment>
        <translation>Spieler entfernen</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <extracomment>{name} is a player&apos;s. [controller/removing]</extracomment>
        <translation>{name} entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>[controller/removing]</extracomment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Pick a game.</source>
        <extracomment>[controller/saved_games]</extracomment>
        <translation>Wähle ein Spiel.</translation>
    </message>
    <message>
        <source>If you quit now, your latest results are lost. Make room on the disk first, or put a backup somewhere else: it is under “More”.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Wenn du jetzt aufhörst, gehen deine neuesten Ergebnisse verloren. Schaff erst Speicherplatz oder leg unter „Mehr“ woanders eine Sicherung an.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Nicht alles ist gespeichert</translation>
    </message>
    <message>
        <source>The file with your results was damaged. All that could be rescued is back. The old file is kept as {file}.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Die Datei mit deinen Ergebnissen war beschädigt. Was zu retten war, ist wieder da. Die alte Datei heißt jetzt {file}.</translation>
    </message>
    <message>
        <source>It is put aside, and all the rest is safe.</source>
        <extracomment>Follows a sentence such as &quot;One of your cards was damaged.&quot; [controller/storage_notices]</extracomment>
        <translation>Das Beschädigte wurde aussortiert. Alles andere ist sicher.</translation>
    </message>
    <message>
        <source>The game leaves it out, and all the rest is safe.</source>
        <extracomment>Follows a sentence such as &quot;One of your cards was damaged.&quot; [controller/storage_notices]</extracomment>
        <translation>Das Spiel lässt das Beschädigte aus. Alles andere ist sicher.</translation>
    </message>
    <message>
        <source>Your results are from a later version of the game, so this one leaves them alone and saves nothing.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Deine Ergebnisse stammen aus einer neueren Version des Spiels. Diese hier lässt sie in Ruhe und speichert nichts.</translation>
    </message>
    <message>
        <source>Another program is using your results. Play on: they are saved as soon as it is done.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Ein anderes Programm benutzt gerade deine Ergebnisse. Spiel weiter: Sie werden danach gespeichert.</translation>
    </message>
    <message>
        <source>The disk is full. Play on, but make some room before you quit: then it is all saved.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Der Speicher ist voll. Spiel weiter, aber schaff Platz, bevor du aufhörst. Dann wird alles gespeichert.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} just now: it may be read-only. Play on, and the game keeps trying.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>In {folder} lässt sich gerade nichts speichern. Vielleicht ist der Ordner schreibgeschützt. Spiel weiter, das Spiel versucht es wieder.</translation>
    </message>
    <message>
        <source>Everything is saved now.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Jetzt ist alles gespeichert.</translation>
    </message>
    <message>
        <source>A game that {name} kept for later was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Ein Spielstand von {name} war beschädigt.</translation>
    </message>
    <message>
        <source>A game that was kept for later was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Ein Spielstand war beschädigt.</translation>
    </message>
    <message>
        <source>A task that {name} had not finished was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Eine angefangene Aufgabe von {name} war beschädigt.</translation>
    </message>
    <message>
        <source>The last turn of a kept game was damaged, and begins again.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Der letzte Zug eines Spielstands war beschädigt und beginnt von vorn.</translation>
    </message>
    <message>
        <source>The setting “{name}” was damaged.</source>
        <extracomment>{name} is the setting&apos;s inner name, in English, such as &quot;volume&quot;. [controller/storage_notices]</extracomment>
        <translation>Die Einstellung „{name}“ war beschädigt.</translation>
    </message>
    <message>
        <source>One of your own cards was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Eine deiner eigenen Karten war beschädigt.</translation>
    </message>
    <message>
        <source>The entry of the player {name} was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Der Eintrag von {name} war beschädigt.</translation>
    </message>
    <message>
        <source>One of the results of {name} was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Ein Ergebnis von {name} war beschädigt.</translation>
    </message>
    <message>
        <source>One of the stored results was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Ein gespeichertes Ergebnis war beschädigt.</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>[building/builder, table/guest_match, art/pad_legend, journey/choose, table/legend, phone]</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: show the whole solution. [alone/lone_table, match/round_end, phone]</extracomment>
        <translation>Zeig’s mir</translation>
    </message>
    <message>
        <source>See the answer?</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Lösung zeigen?</translation>
    </message>
    <message>
        <source>Clear the card</source>
        <extracomment>A button: take all the pieces off the card. [building/builder, table/guest_match, phone]</extracomment>
        <translation>Karte leeren</translation>
    </message>
    <message>
        <source>The sand has run out.</source>
        <extracomment>[alone/lone_table, building/builder, table/guest_team, match/team]</extracomment>
        <translation>Der Sand ist durch.</translation>
    </message>
    <message>
        <source>That is how it goes.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>So geht es.</translation>
    </message>
    <message>
        <source>Ubongo! Every piece fits.</source>
        <extracomment>[alone/lone_table, phone]</extracomment>
        <translation>Ubongo! Alle Teile passen.</translation>
    </message>
    <message>
        <source>Tap the table to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Tippe auf den Tisch, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Click to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Klick, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Press a button to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Drück eine Taste, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first.</source>
        <extracomment>[building/builder]</extracomment>
        <translation>Schau zu: Das unterste Teil kommt zuerst.</translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first. Click to skip.</source>
        <extracomment>[building/builder]</extracomment>
        <translation>Schau: Das unterste Teil kommt zuerst. Klick zum Überspringen.</translation>
    </message>
    <message>
        <source>Pick that piece up first, and then it will turn.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Nimm das Teil erst in die Hand. Dann kannst du es drehen.</translation>
    </message>
    <message>
        <source>That piece was given, and stays where it is.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Dieses Teil ist vorgegeben und bleibt liegen.</translation>
    </message>
    <message>
        <source>That is the solution in the picture. Change it to find another.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Das ist die Lösung vom Bild. Bau sie um und finde eine andere.</translation>
    </message>
    <message numerus="yes">
        <source>Take a piece, and put it on the light area. Fill it {n} layers high.</source>
        <extracomment>For one: “Take a piece, and put it on the light area. Fill it {n} layer high.” [building/coaching]</extracomment>
        <translation>
            <numerusform>Nimm ein Teil und leg es auf die helle Fläche. Füll sie {n} Schicht hoch.</numerusform>
            <numerusform>Nimm ein Teil und leg es auf die helle Fläche. Füll sie {n} Schichten hoch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drag the pieces onto the light area. Fill it {n} layers high.</source>
        <extracomment>For one: “Drag the pieces onto the light area. Fill it {n} layer high.” [building/coaching, phone]</extracomment>
        <translation>
            <numerusform>Zieh die Teile auf die helle Fläche. Fülle sie {n} Schicht hoch.</numerusform>
            <numerusform>Zieh die Teile auf die helle Fläche. Fülle sie {n} Schichten hoch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces to go. You can always lift one out again.</source>
        <extracomment>For one: “{n} piece to go. You can always lift one out again.” [building/coaching, phone]</extracomment>
        <translation>
            <numerusform>Noch {n} Teil. Du kannst jederzeit eins wieder herausnehmen.</numerusform>
            <numerusform>Noch {n} Teile. Du kannst jederzeit eins wieder herausnehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This piece fits nowhere now, however you turn it. Take another piece out.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Dieses Teil passt jetzt nirgends, wie du es auch drehst. Nimm ein anderes Teil heraus.</translation>
    </message>
    <message>
        <source>This piece fits over that square in no way at all. Try another square, or another piece.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Auf dieses Feld passt das Teil gar nicht. Probier ein anderes Feld oder ein anderes Teil.</translation>
    </message>
    <message>
        <source>Drag the piece onto the light area, or tap a square there.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Zieh das Teil auf die helle Fläche oder tippe dort auf ein Feld.</translation>
    </message>
    <message>
        <source>Turn the piece until it fits, and put it down on the light area.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Dreh das Teil, bis es passt, und leg es auf die helle Fläche.</translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. Turn the piece, move it, or press “Another way”.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Würfelchen mit Kreuz passen nicht. Dreh das Teil, verschieb es oder drück „Einpassen“.</translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. Turn the piece, or move it.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Würfelchen mit Kreuz passen nicht. Dreh das Teil oder verschieb es.</translation>
    </message>
    <message>
        <source>It fits here.</source>
        <extracomment>[building/coaching, table/narration, phone]</extracomment>
        <translation>Hier passt es.</translation>
    </message>
    <message>
        <source>This is the only way that it fits over this square.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Nur so passt es auf dieses Feld.</translation>
    </message>
    <message>
        <source>Way {number} of {count} over this square.</source>
        <extracomment>The piece fits over one square in {count} ways, and this is one of them. [building/coaching, phone]</extracomment>
        <translation>Möglichkeit {number} von {count} auf diesem Feld.</translation>
    </message>
    <message>
        <source>Tap the piece to put it down.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Tippe auf das Teil, um es abzulegen.</translation>
    </message>
    <message>
        <source>Click the piece or press Enter to put it down.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Zum Ablegen klick auf das Teil oder drück Enter.</translation>
    </message>
    <message>
        <source>Put it down, or try another place.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Leg es ab oder probier es woanders.</translation>
    </message>
    <message>
        <source>These pieces cannot fill this area at all.</source>
        <extracomment>[building/hinting, building/miss]</extracomment>
        <translation>Mit diesen Teilen lässt sich die Fläche gar nicht füllen.</translation>
    </message>
    <message>
        <source>So far so good: this can be finished. Ask again for the next piece.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Bis hier stimmt alles! Frag noch mal, dann siehst du das nächste Teil.</translation>
    </message>
    <message>
        <source>This cannot be finished as it is.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>So geht es nicht auf.</translation>
    </message>
    <message>
        <source>Ask again for the piece to take out.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Frag noch mal, dann siehst du, welches Teil raus muss.</translation>
    </message>
    <message>
        <source>The piece under the arrow goes next.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Jetzt kommt das Teil unter dem Pfeil.</translation>
    </message>
    <message>
        <source>Ask again to have it turned.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Frag noch mal, dann wird es gedreht.</translation>
    </message>
    <message>
        <source>It is now turned the right way. Ask again to see where it goes.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Jetzt ist es richtig gedreht. Frag noch mal, dann siehst du, wo es hingehört.</translation>
    </message>
    <message>
        <source>The glowing gap is the mirror image of the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Die leuchtende Lücke ist das Spiegelbild des Teils unter dem Pfeil.</translation>
    </message>
    <message>
        <source>Nothing left can fill the glowing gap.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Kein übriges Teil füllt die leuchtende Lücke.</translation>
    </message>
    <message numerus="yes">
        <source>The glowing space holds {n} cubes, and no pieces add up to that.</source>
        <extracomment>For one: “The glowing space holds {n} cube, and no pieces add up to that.” [building/hinting]</extracomment>
        <translation>
            <numerusform>Wo es leuchtet, ist Platz für {n} Würfelchen. Das geht mit keinen Teilen auf.</numerusform>
            <numerusform>Wo es leuchtet, ist Platz für {n} Würfelchen. Das geht mit keinen Teilen auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room left for the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Für das Teil unter dem Pfeil ist kein Platz mehr.</translation>
    </message>
    <message>
        <source>Whatever fills the glowing corner leaves a gap.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Egal, was in die leuchtende Ecke kommt: Es bleibt eine Lücke.</translation>
    </message>
    <message>
        <source>The glowing gap has the shape of the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Die leuchtende Lücke hat die Form des Teils unter dem Pfeil.</translation>
    </message>
    <message>
        <source>The piece under the arrow slides into the glowing cave.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Das Teil unter dem Pfeil rutscht in die leuchtende Höhle.</translation>
    </message>
    <message>
        <source>Only the piece under the arrow can fill the glowing corner.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Nur das Teil unter dem Pfeil füllt die leuchtende Ecke.</translation>
    </message>
    <message>
        <source>The piece under the arrow fits in only one place.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Das Teil unter dem Pfeil passt nur an eine Stelle.</translation>
    </message>
    <message>
        <source>Only the piece under the arrow leaves no gap by the glowing corner.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Nur das Teil unter dem Pfeil lässt an der leuchtenden Ecke keine Lücke.</translation>
    </message>
    <message>
        <source>The glowing corner is the tightest. Fill it with the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Die leuchtende Ecke ist die engste. Fülle sie mit dem Teil unter dem Pfeil.</translation>
    </message>
    <message>
        <source>The piece under the arrow goes in first, so that another can rest on it.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Das Teil unter dem Pfeil kommt zuerst, damit ein anderes darauf liegen kann.</translation>
    </message>
    <message>
        <source>A shoulder button spins it.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Eine Schultertaste dreht es.</translation>
    </message>
    <message>
        <source>The right stick tips it over.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Der rechte Stick kippt es.</translation>
    </message>
    <message>
        <source>“Another way” turns it for you.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>„Einpassen“ dreht es für dich.</translation>
    </message>
    <message>
        <source>Not this way. Undo takes it back.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>So nicht. Mach es rückgängig.</translation>
    </message>
    <message>
        <source>Move the ring to the piece under the arrow.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Beweg den Ring zum Teil unter dem Pfeil.</translation>
    </message>
    <message>
        <source>Take the piece under the arrow.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Nimm das Teil unter dem Pfeil.</translation>
    </message>
    <message>
        <source>Put it down.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Leg es ab.</translation>
    </message>
    <message>
        <source>Try your gamepad</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Probier deinen Controller aus</translation>
    </message>
    <message>
        <source>Nine fresh cards · Level {level}</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Neun neue Karten · Level {level}</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>{round} · Second chance</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>{round} · Zweite Chance</translation>
    </message>
    <message>
        <source>All checked</source>
        <extracomment>A button: everybody has looked at the real builds, and the round may be scored. A button: the builds with real pieces have been looked at, and the round can be scored. [table/guest_match, match/check]</extracomment>
        <translation>Alles geprüft</translation>
    </message>
    <message>
        <source>Check the builds</source>
        <extracomment>[table/guest_match, match/check]</extracomment>
        <translation>Prüft die Bauten</translation>
    </message>
    <message>
        <source>The play-off went on without you, so you are out of it.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Das Stechen ging ohne dich weiter, darum bist du ausgeschieden.</translation>
    </message>
    <message numerus="yes">
        <source>You missed {n} rounds.</source>
        <extracomment>For one: “You missed {n} round.” [table/guest_match]</extracomment>
        <translation>
            <numerusform>Du hast {n} Runde verpasst.</numerusform>
            <numerusform>Du hast {n} Runden verpasst.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last round!</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Das ist die letzte Runde!</translation>
    </message>
    <message>
        <source>The play-off is over</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Das Stechen ist vorbei</translation>
    </message>
    <message>
        <source>Waiting for the phone of {names}…</source>
        <extracomment>Their sand has run out, but their phone may not have sent its last moves yet. [table/guest_match, table/seat_words]</extracomment>
        <translation>Warten auf das Handy von {names} …</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Das war die letzte Runde.</translation>
    </message>
    <message>
        <source>Going on puts {names} out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Wenn es weitergeht, ist das Stechen für {names} vorbei.</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <extracomment>A button: do not go on without the players who are away. [table/guest_match]</extracomment>
        <translation>Weiter warten</translation>
    </message>
    <message>
        <source>You would be out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Damit scheidest du aus dem Stechen aus.</translation>
    </message>
    <message>
        <source>It was right</source>
        <extracomment>A button: a call of &quot;Ubongo!&quot; was taken back by mistake, and counts after all. A button: the call of &quot;Ubongo!&quot; that was taken back counts after all. [table/guest_tiles, match/check]</extracomment>
        <translation>Es war richtig</translation>
    </message>
    <message>
        <source>Taken back</source>
        <extracomment>Under a player&apos;s name: their call of &quot;Ubongo!&quot; does not count. [table/guest_tiles]</extracomment>
        <translation>Zurückgenommen</translation>
    </message>
    <message numerus="yes">
        <source>{name} leads by {n} points.</source>
        <extracomment>For one: “{name} leads by {n} point.” [match/standings]</extracomment>
        <translation>
            <numerusform>{name} führt mit {n} Punkt Vorsprung.</numerusform>
            <numerusform>{name} führt mit {n} Punkten Vorsprung.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the lead.</source>
        <extracomment>[match/standings]</extracomment>
        <translation>{names} liegen gemeinsam vorn.</translation>
    </message>
    <message>
        <source>Looking for printers…</source>
        <extracomment>[view/printer]</extracomment>
        <translation>Drucker werden gesucht …</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <extracomment>[view/printer]</extracomment>
        <translation>An den Drucker geschickt.</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <extracomment>[workshop/printing, view/printer]</extracomment>
        <translation>Die Seiten entstehen…</translation>
    </message>
    <message>
        <source>Cards that beat me</source>
        <extracomment>A kind of cards: the tasks that this player did not solve. [alone/gallery]</extracomment>
        <translation>Karten, die mich besiegt haben</translation>
    </message>
    <message>
        <source>A task that beats you waits here, until you solve it without a hint.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Eine Aufgabe, die dich besiegt, wartet hier, bis du sie ohne Tipp löst.</translation>
    </message>
    <message>
        <source>Pick a card to build it again, with no clock.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Wähle eine Karte und baue sie noch einmal, ohne Uhr.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing fits: no choice of pieces has exactly {n} cubes.</source>
        <extracomment>For one: “Nothing fits: no choice of pieces has exactly {n} cube.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>Nichts passt: Keine Auswahl an Teilen hat genau {n} Würfelchen.</numerusform>
            <numerusform>Nichts passt: Keine Auswahl an Teilen hat genau {n} Würfelchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing fits: one part stands alone, and no pieces have as many cubes as it.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nichts passt: Ein Stück liegt abseits, und keine Teile haben genau so viele Würfelchen.</translation>
    </message>
    <message>
        <source>Nothing fits: there is a square that no piece can cover.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nichts passt: Auf ein Feld kommt kein Teil.</translation>
    </message>
    <message>
        <source>Nothing fits: the cubes add up, but the shapes don’t.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nichts passt: Die Zahl der Würfelchen stimmt, aber die Formen nicht.</translation>
    </message>
    <message>
        <source>Title lines left out: {lines}.</source>
        <extracomment>After a file is read. {lines} is one or more line numbers, such as 1, 2. [workshop/workshop]</extracomment>
        <translation>Ausgelassene Titelzeilen: {lines}.</translation>
    </message>
    <message>
        <source>Empty lines left out: {lines}.</source>
        <extracomment>After a file is read. {lines} is one or more line numbers, such as 1, 2. [workshop/workshop]</extracomment>
        <translation>Ausgelassene Leerzeilen: {lines}.</translation>
    </message>
    <message>
        <source>Click or drag over the squares to draw an area.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Klick oder zieh über die Felder, um eine Fläche zu malen.</translation>
    </message>
    <message numerus="yes">
        <source>Rub out {n} squares.</source>
        <extracomment>For one: “Rub out {n} square.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>Radiere {n} Feld weg.</numerusform>
            <numerusform>Radiere {n} Felder weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Ich suche…</translation>
    </message>
    <message>
        <source>Searching… {percent} %</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Ich suche… {percent}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>{n} choices of pieces fill it.</source>
        <extracomment>For one: “{n} choice of pieces fills it.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>{n} Auswahl an Teilen passt.</numerusform>
            <numerusform>{n} Auswahlen an Teilen passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The easiest are at the top.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Die leichtesten stehen oben.</translation>
    </message>
    <message>
        <source>Open an area</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Fläche öffnen</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>The kind of file, in a file dialog. [workshop/workshop]</extracomment>
        <translation>Text</translation>
    </message>
    <message>
        <source>That task is on your card already.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Diese Aufgabe ist schon auf deiner Karte.</translation>
    </message>
    <message>
        <source>Your card is full. Save it, or click one of its tasks to take it off.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Deine Karte ist voll. Speichere sie oder klick eine Aufgabe weg.</translation>
    </message>
    <message>
        <source>Your card has another area. Save it first, or click its tasks to take them off.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Deine Karte hat eine andere Fläche. Speichere sie erst oder klick ihre Aufgaben weg.</translation>
    </message>
    <message>
        <source>It is on your card. Add more, or save the card.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Die Aufgabe ist auf deiner Karte. Nimm mehr dazu oder speichere die Karte.</translation>
    </message>
    <message>
        <source>{name} is saved. Play it, print it or give it away in My cards.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>{name} ist gespeichert. Spielen, drucken und verschenken geht unter „Meine Karten“.</translation>
    </message>
    <message>
        <source>It counts as solved once you have built it yourself.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Als gelöst zählt es, sobald du es selbst gebaut hast.</translation>
    </message>
    <message>
        <source>This one must tip over. Drag its picture on the right the way the gold button shows.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Dieses Teil musst du kippen. Zieh sein Bild am rechten Rand so, wie es der goldene Knopf zeigt.</translation>
    </message>
    <message>
        <source>That is somebody else’s piece. Look at the face on it.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Das Teil gehört jemand anderem. Schau auf das Gesicht darauf.</translation>
    </message>
    <message>
        <source>Fill the glass figure with the pieces.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Fülle die gläserne Figur mit den Teilen.</translation>
    </message>
    <message>
        <source>Waiting for the computer to start…</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Warten auf den Start am Computer…</translation>
    </message>
    <message>
        <source>You are likely to finish your card sooner, so this keeps the race even.</source>
        <extracomment>[table/guest_match, match/race]</extracomment>
        <translation>Mit deiner Karte bist du wohl früher fertig, so bleibt das Rennen fair.</translation>
    </message>
    <message>
        <source>As a team</source>
        <extracomment>The players build one card together, and are not each other&apos;s rivals. [table/guest_team, match/team, table/seat_words, cards/rules_panel]</extracomment>
        <translation>Als Team</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins today</source>
        <extracomment>Under a name on the podium: the matches that this player has won among these people. For one: “{n} win today” [match/podium]</extracomment>
        <translation>
            <numerusform>Heute {n} Sieg</numerusform>
            <numerusform>Heute {n} Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Point at a place: click it, or press P or the pad’s Select button.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Zeig auf eine Stelle: Klicke sie an oder drücke P oder Select am Gamepad.</translation>
    </message>
    <message>
        <source>To show the others a place, click it or press P.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Um den anderen eine Stelle zu zeigen, klick sie an oder drück P.</translation>
    </message>
    <message>
        <source>{place} · {time}</source>
        <extracomment>Under a player&apos;s name, such as &quot;1st · 12.5 s&quot;. [table/seat_words]</extracomment>
        <translation>{place} · {time}</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <extracomment>[table/table]</extracomment>
        <translation>Mach weiter, wenn du bereit bist.</translation>
    </message>
    <message>
        <source>Build together! Only you can move your pieces. Every finished card earns more sand.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>Baut zusammen! Jeder bewegt nur seine Teile. Jede fertige Karte bringt mehr Sand.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards built</source>
        <extracomment>For one: “{n} card built” [table/team_words]</extracomment>
        <translation>
            <numerusform>{n} Karte gebaut</numerusform>
            <numerusform>{n} Karten gebaut</numerusform>
        </translation>
    </message>
    <message>
        <source>A new record for your team!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>Ein neuer Rekord für euer Team!</translation>
    </message>
    <message>
        <source>Your team’s record: {count}</source>
        <extracomment>[table/team_words, alone/progress]</extracomment>
        <translation>Euer Teamrekord: {count}</translation>
    </message>
    <message>
        <source>Skip the card (−{seconds} s)</source>
        <extracomment>A button: the team skips this card, and loses so many seconds. [table/team_words]</extracomment>
        <translation>Andere Karte (−{seconds} s)</translation>
    </message>
    <message>
        <source>+{seconds} s of sand!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>+{seconds} s Sand!</translation>
    </message>
    <message>
        <source>{name}, your piece is in the way.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>{name}, dein Teil ist im Weg.</translation>
    </message>
    <message>
        <source>{name} has the last piece!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>{name} hat das letzte Teil!</translation>
    </message>
    <message>
        <source>The last piece does not fit that gap. Another has to come out.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>Das letzte Teil passt nicht in diese Lücke. Ein anderes muss heraus.</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>A verb: move a piece. There is little room. [art/pad_legend, screens/help, table/legend, phone]</extracomment>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Look round</source>
        <extracomment>Look at the table from another side. There is little room. [art/pad_legend, table/legend, phone]</extracomment>
        <translation>Umsehen</translation>
    </message>
    <message>
        <source>drag the piece</source>
        <extracomment>[table/legend]</extracomment>
        <translation>Teil ziehen</translation>
    </message>
    <message>
        <source>Tumble</source>
        <extracomment>Turn the piece, by dragging its picture in the box beside the table. [table/legend]</extracomment>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>drag its picture</source>
        <extracomment>[table/legend]</extracomment>
        <translation>zieh am Bild</translation>
    </message>
    <message>
        <source>drag the table</source>
        <extracomment>[table/legend]</extracomment>
        <translation>zieh am Tisch</translation>
    </message>
    <message>
        <source>drag or click</source>
        <extracomment>[table/legend]</extracomment>
        <translation>ziehen, klicken</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>A verb: turn a piece flat on the table. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>roll the wheel</source>
        <extracomment>The mouse&apos;s. There is little room. [table/legend]</extracomment>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>[table/legend]</extracomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>arrows, Enter</source>
        <extracomment>[table/legend]</extracomment>
        <translation>Pfeile, Enter</translation>
    </message>
    <message>
        <source>Take, put</source>
        <extracomment>Under a key or a gamepad&apos;s button: it takes a piece, and puts it down. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>Nehmen, legen</translation>
    </message>
    <message>
        <source>Nothing is copied yet. Copy the reply in your chat first.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>Es ist noch nichts kopiert. Kopiere zuerst die Antwort im Chat.</translation>
    </message>
    <message>
        <source>Your wins: {won} · losses: {lost}</source>
        <extracomment>Under an opponent&apos;s name: how many challenges against them the player has won and lost. [challenge/menu]</extracomment>
        <translation>Deine Siege: {won} · verloren: {lost}</translation>
    </message>
    <message>
        <source>Check my build</source>
        <extracomment>A button: show which of the pieces on the card are right. [alone/practice]</extracomment>
        <translation>Meinen Bau prüfen</translation>
    </message>
    <message>
        <source>First put this piece back on the table. Then take out the one under the arrow.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Leg zuerst dieses Teil zurück auf den Tisch. Nimm dann das unter dem Pfeil heraus.</translation>
    </message>
    <message>
        <source>You still hold the piece.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Du hältst das Teil noch.</translation>
    </message>
    <message>
        <source>To bring a phone back, open {address} on it and type {code}.</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>Um ein Handy zurückzuholen, öffne darauf {address} und gib {code} ein.</translation>
    </message>
    <message>
        <source>Time to beat: {time} (at {clock})</source>
        <extracomment>The quickest time so far in this round, such as &quot;12.5 s&quot;, and what the hourglass reads then. [match/race]</extracomment>
        <translation>Zu schlagen: {time} (bei {clock})</translation>
    </message>
    <message>
        <source>You get {seconds} s less, since you should be quicker with your card.</source>
        <extracomment>{seconds} is a whole number. [match/race]</extracomment>
        <translation>Du hast {seconds} s weniger, weil du mit deiner Karte wohl schneller bist.</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <extracomment>A button: begin the next round, though somebody at this computer has not said they are ready. [match/race, match/round_end]</extracomment>
        <translation>Trotzdem starten</translation>
    </message>
    <message>
        <source>Pick another run</source>
        <extracomment>A button: pick another way to race the clock. [alone/solo]</extracomment>
        <translation>Anderen Lauf wählen</translation>
    </message>
    <message>
        <source>Save the challenge as a file, to send to a friend</source>
        <extracomment>The title of a file dialog. [challenge/sending]</extracomment>
        <translation>Speichere das Duell als Datei zum Verschicken</translation>
    </message>
    <message>
        <source>Your time counts!</source>
        <extracomment>A heading over the table. The friend must beat the time that is taken here. [challenge/setting]</extracomment>
        <translation>Deine Zeit zählt!</translation>
    </message>
    <message>
        <source>{time} left</source>
        <extracomment>{time} is such as 4:00, on the clock of a run that counts down. [controller/saved_games]</extracomment>
        <translation>noch {time}</translation>
    </message>
    <message>
        <source>Only this card</source>
        <extracomment>Among the cards to print: just the one that was picked. [workshop/printing]</extracomment>
        <translation>Nur diese Karte</translation>
    </message>
    <message>
        <source>Answer, but no record?</source>
        <extracomment>On the button &quot;Show me&quot;, after one click: see the answer, though the run then sets no record? [alone/solo_run]</extracomment>
        <translation>Lösung, aber kein Rekord?</translation>
    </message>
    <message>
        <source>Out for good?</source>
        <extracomment>A button asks this, and takes a second click: the guest cannot come back into this match. [match/match_table]</extracomment>
        <translation>Endgültig raus?</translation>
    </message>
    <message numerus="yes">
        <source>Played {n} rounds!</source>
        <extracomment>For one: “Played {n} round!” [match/podium]</extracomment>
        <translation>
            <numerusform>{n} Runde mitgespielt!</numerusform>
            <numerusform>{n} Runden mitgespielt!</numerusform>
        </translation>
    </message>
    <message>
        <source>Just for fun: no clock, no gems</source>
        <extracomment>A heading, while somebody goes on building after the round has ended. [match/round_end]</extracomment>
        <translation>Nur zum Spaß: ohne Uhr und Edelsteine</translation>
    </message>
    <message>
        <source>The last card was skipped, for {seconds} s of sand.</source>
        <extracomment>[table/guest_team, match/team]</extracomment>
        <translation>Die letzte Karte wurde übersprungen. Das kostet {seconds} s.</translation>
    </message>
    <message>
        <source>You have this card already.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Diese Karte hast du schon.</translation>
    </message>
    <message>
        <source>Copy an area first: lines of text, with # for each square.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Kopiere erst eine Fläche: Textzeilen mit # für jedes Feld.</translation>
    </message>
    <message>
        <source>{time} quicker than your earlier try!</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>{time} schneller als dein früherer Versuch!</translation>
    </message>
    <message>
        <source>{time} slower than your earlier try.</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>{time} langsamer als dein früherer Versuch.</translation>
    </message>
    <message>
        <source>Drag the bare table to look from another side. An eye button then appears, to go back.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Zieh am leeren Tisch, um von einer anderen Seite zu schauen. Dann erscheint ein Auge, das dich zurückbringt.</translation>
    </message>
    <message>
        <source>Another player has to move a piece first.</source>
        <extracomment>A hint in a team game. [building/hinting]</extracomment>
        <translation>Zuerst muss jemand anderes ein Teil bewegen.</translation>
    </message>
    <message>
        <source>End the round</source>
        <extracomment>A button: do without the second chance. [match/race]</extracomment>
        <translation>Runde beenden</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <extracomment>Under a player&apos;s name: the key with which they say that they are ready. [match/race, match/round_end]</extracomment>
        <translation>Drück Enter</translation>
    </message>
    <message>
        <source>The fastest time wins the match.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Die schnellste Zeit gewinnt die Partie.</translation>
    </message>
    <message>
        <source>Click to build</source>
        <extracomment>Under a player&apos;s name, on their small card: they can finish it. There is little room. [match/round_end]</extracomment>
        <translation>Zum Bauen klicken</translation>
    </message>
    <message>
        <source>Stuck? You can skip this card from the pause.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Kommt ihr nicht weiter? In der Pause könnt ihr diese Karte überspringen.</translation>
    </message>
    <message>
        <source>Fill the shape together. Move the pieces that show your animal.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Füllt die Form gemeinsam. Bewegt die Teile, auf denen euer Tier ist.</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>Under a player&apos;s name: the sand ran out before they had solved their task. [table/seat_words]</extracomment>
        <translation>Zeit um</translation>
    </message>
    <message>
        <source>Starts soon</source>
        <extracomment>Under a player&apos;s name, while their card counts down the seconds until it turns up. [table/seat_words]</extracomment>
        <translation>Beginnt gleich</translation>
    </message>
    <message>
        <source>{seconds} s less time</source>
        <extracomment>Under a player&apos;s name: in place of a wait, their turn is so many seconds shorter. [table/seat_words]</extracomment>
        <translation>{seconds} s weniger</translation>
    </message>
    <message>
        <source>Tip</source>
        <extracomment>A verb: tip a piece onto another side. There is little room. [art/pad_legend]</extracomment>
        <translation>Kippen</translation>
    </message>
    <message>
        <source>Another way</source>
        <extracomment>A button: it turns the piece in hand to the next way in which it fits where it is held. [art/pad_legend, screens/help, table/rail, table/legend, phone]</extracomment>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>Under a key or a gamepad&apos;s button, a verb: show the team a place. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Lay aside</source>
        <extracomment>Under a gamepad&apos;s button: it lays a piece on the table, off the card. There is little room. [art/pad_legend]</extracomment>
        <translation>Weglegen</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button. [art/pad_legend, table/rail, phone]</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>bottom</source>
        <extracomment>The bottom layer. There is little room. [art/plates, phone]</extracomment>
        <translation>unten</translation>
    </message>
    <message>
        <source>top</source>
        <extracomment>The top layer. There is little room. [art/plates, phone]</extracomment>
        <translation>oben</translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>The middle layer. There is little room. [art/plates, phone]</extracomment>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>layer {number}</source>
        <extracomment>[art/plates]</extracomment>
        <translation>Schicht {number}</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <extracomment>The four letters that a guest types to join the table. [art/qr]</extracomment>
        <translation>Code: {code}</translation>
    </message>
    <message>
        <source>Lion</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Monkey</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Affe</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>[view/face_words, view/phrasing]</extracomment>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Panda</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Hippo</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Nilpferd</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Giraffe</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The colour. [view/face_words]</extracomment>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Sehr langsam</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Middling</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Sehr schnell</translation>
    </message>
    <message>
        <source>As good as me</source>
        <extracomment>A computer rival that builds as fast as the player does. [view/face_words]</extracomment>
        <translation>So gut wie ich</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>There is a file called {name} already. Replace it?</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Die Datei {name} gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Anderen Namen wählen</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>The computer&apos;s mouse. [view/hands_words]</extracomment>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>[view/hands_words]</extracomment>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <extracomment>[view/hands_words, screens/help]</extracomment>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Phone</source>
        <extracomment>[view/hands_words]</extracomment>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Pick somebody to race their replay!</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Wähle jemanden und tritt gegen die Aufnahme an!</translation>
    </message>
    <message>
        <source>Race the clock to set a record.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Spiel gegen die Uhr, um einen Rekord aufzustellen.</translation>
    </message>
    <message>
        <source>Times show here for “{cards}”, solved without a hint.</source>
        <extracomment>{cards} is a kind of cards, such as &quot;The deck&quot;. [alone/progress]</extracomment>
        <translation>Hier stehen deine Zeiten für „{cards}“, gelöst ohne Tipp.</translation>
    </message>
    <message>
        <source>Stop waiting for a reply</source>
        <extracomment>A button: the home screen shall no longer ask &quot;Has the reply come?&quot;. [screens/challenges]</extracomment>
        <translation>Nicht mehr auf Antwort warten</translation>
    </message>
    <message>
        <source>Mouse for all</source>
        <extracomment>A button: everybody builds with the mouse, one after another. [match/setup]</extracomment>
        <translation>Maus für alle</translation>
    </message>
    <message>
        <source>Picked for you: {kind}</source>
        <extracomment>In little room: the game has picked this {kind} of match, such as &quot;Even race&quot;, for these players. [match/setup]</extracomment>
        <translation>Für euch gewählt: {kind}</translation>
    </message>
    <message>
        <source>A team has no computer players and no real pieces.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Im Team gibt es keine Computerspieler und keine echten Teile.</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds, {seconds} s a card</source>
        <extracomment>How long the match is. The hourglass runs for {seconds}. For one: “{n} round, {seconds} s a card” [match/setup]</extracomment>
        <translation>
            <numerusform>{n} Runde, {seconds}&#xa0;s pro Karte</numerusform>
            <numerusform>{n} Runden, {seconds}&#xa0;s pro Karte</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a layer and draw it. Layer 1 is the bottom, and the others stand on it.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Wähle eine Schicht und male sie. Schicht 1 ist unten, die anderen stehen darauf.</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>What is drawn: a flat area, to be filled so many layers high. [workshop/workshop]</extracomment>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Figure</source>
        <extracomment>What is drawn: a shape in which each layer is drawn by itself. [workshop/workshop]</extracomment>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Pick</source>
        <extracomment>Under the digit keys, a verb: choose a piece. There is little room. [table/legend]</extracomment>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Scan to come back.</source>
        <extracomment>Under the QR code for a guest whose phone has left the table. [table/pane]</extracomment>
        <translation>Scannen und wieder mitspielen.</translation>
    </message>
    <message>
        <source>Build figures, such as animals</source>
        <extracomment>A tick box: in this match, figures are built in place of the usual cards. [cards/rules_panel]</extracomment>
        <translation>Figuren bauen, etwa Tiere</translation>
    </message>
    <message>
        <source>Three timed solves without hints earn a rank.</source>
        <extracomment>[people/rank]</extracomment>
        <translation>Drei Lösungen auf Zeit ohne Tipps geben einen Rang.</translation>
    </message>
    <message>
        <source>Your pace. Keep it up, and your rank follows.</source>
        <extracomment>Above a plot that rises as a player gets quicker. [widgets/plots]</extracomment>
        <translation>Dein Tempo. Halte es, dann folgt dein Rang.</translation>
    </message>
    <message>
        <source>a team is two to four people who build on a screen</source>
        <extracomment>An error: no capital, no full stop. [play/team]</extracomment>
        <translation>ein Team sind zwei bis vier Personen, die am Bildschirm bauen</translation>
    </message>
    <message>
        <source>To show the others a square, tap or click it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tippe oder klicke auf ein Feld, um es den anderen zu zeigen.</translation>
    </message>
    <message>
        <source>That table has closed, or is out of reach. This page keeps looking for it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Der Tisch ist geschlossen oder nicht erreichbar. Diese Seite sucht weiter.</translation>
    </message>
    <message>
        <source>The computer has a new table, with a new code.</source>
        <extracomment>[phone]</extracomment>
        <translation>Am Computer ist ein neuer Tisch offen, mit einem neuen Code.</translation>
    </message>
    <message>
        <source>To begin with</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Für den Anfang</translation>
    </message>
    <message>
        <source>Flag</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Raupe</translation>
    </message>
    <message>
        <source>Flower</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Chick</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Küken</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Marienkäfer</translation>
    </message>
    <message>
        <source>Farm and garden</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Hof und Garten</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Duck</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Sheep</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Hen</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Huhn</translation>
    </message>
    <message>
        <source>Horse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>Snail</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Cow</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Hase</translation>
    </message>
    <message>
        <source>In the wild</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>In der Wildnis</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Giraffe</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Krokodil</translation>
    </message>
    <message>
        <source>Lion</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Teddy bear</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Teddybär</translation>
    </message>
    <message>
        <source>Camel</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kamel</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Elephant</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>At sea</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Auf dem Meer</translation>
    </message>
    <message>
        <source>Octopus</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Krake</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Segelboot</translation>
    </message>
    <message>
        <source>Ship</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Whale</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Wal</translation>
    </message>
    <message>
        <source>Fish</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Submarine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>U-Boot</translation>
    </message>
    <message>
        <source>Shark</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Hai</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>On the move</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Unterwegs</translation>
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
        <translation>Kran</translation>
    </message>
    <message>
        <source>Bus</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Bus</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>Rocket</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Steam engine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Dampflok</translation>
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
        <translation>Feuerwehrauto</translation>
    </message>
    <message>
        <source>Lorry</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Lastwagen</translation>
    </message>
    <message>
        <source>In town</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>In der Stadt</translation>
    </message>
    <message>
        <source>Stairs</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>House</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Church</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kirche</translation>
    </message>
    <message>
        <source>Windmill</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Factory</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Fabrik</translation>
    </message>
    <message>
        <source>Castle</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Burg</translation>
    </message>
    <message>
        <source>At home</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Zu Hause</translation>
    </message>
    <message>
        <source>Candle</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kerze</translation>
    </message>
    <message>
        <source>Bed</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Bett</translation>
    </message>
    <message>
        <source>Chair</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Stuhl</translation>
    </message>
    <message>
        <source>Television</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Fernseher</translation>
    </message>
    <message>
        <source>Boot</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Stiefel</translation>
    </message>
    <message>
        <source>Cup</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Tasse</translation>
    </message>
    <message>
        <source>Piano</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Klavier</translation>
    </message>
    <message>
        <source>Camera</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kamera</translation>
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
        <translation>Teekanne</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Torte</translation>
    </message>
    <message>
        <source>Sofa</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Sofa</translation>
    </message>
    <message>
        <source>From stories</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Aus Geschichten</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Apfelbaum</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Tannenbaum</translation>
    </message>
    <message>
        <source>Trophy</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pokal</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Dinosaurier</translation>
    </message>
    <message>
        <source>Dragon</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Drache</translation>
    </message>
    <message>
        <source>For experts: the Soma pieces</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Für Profis: die Soma-Teile</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Bath</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Badewanne</translation>
    </message>
    <message>
        <source>Kangaroo</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Känguru</translation>
    </message>
    <message>
        <source>Cube</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Igloo</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Iglu</translation>
    </message>
    <message>
        <source>Spider</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>Reindeer</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Rentier</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Eichhörnchen</translation>
    </message>
    <message>
        <source>Balloon</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Motorbike</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Motorrad</translation>
    </message>
    <message>
        <source>Rhino</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Nashorn</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Wolkenkratzer</translation>
    </message>
    <message>
        <source>Real pieces</source>
        <extracomment>The wooden pieces from the board game&apos;s box. [table/guest_lobby, table/guest_tiles, view/hands_words]</extracomment>
        <translation>Echte Teile</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <extracomment>A land on the map: a meadow with tall stones. It teaches standing pieces up. [view/journey_words]</extracomment>
        <translation>Hinkelsteinwiese</translation>
    </message>
    <message>
        <source>Corner Canyon</source>
        <extracomment>A land on the map. It teaches filling the tightest corner first. [view/journey_words]</extracomment>
        <translation>Ecken-Canyon</translation>
    </message>
    <message>
        <source>Mirror Lake</source>
        <extracomment>A land on the map. It teaches pieces that are mirror images. [view/journey_words]</extracomment>
        <translation>Spiegelsee</translation>
    </message>
    <message>
        <source>Gap Gorge</source>
        <extracomment>A land on the map: a savanna with a gorge. It teaches leaving no gaps. [view/journey_words]</extracomment>
        <translation>Lückenschlucht</translation>
    </message>
    <message>
        <source>Overhang Falls</source>
        <extracomment>A land on the map: a waterfall over a cave. It teaches sliding one piece under another. [view/journey_words]</extracomment>
        <translation>Höhlenwasserfall</translation>
    </message>
    <message>
        <source>Counting Peaks</source>
        <extracomment>A land on the map: snowy mountains. It teaches counting cubes. [view/journey_words]</extracomment>
        <translation>Zahlenberge</translation>
    </message>
    <message>
        <source>Flat pieces can stand up.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Flache Teile können auch stehen.</translation>
    </message>
    <message>
        <source>Fill the tightest corner first.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Fülle die engste Ecke zuerst.</translation>
    </message>
    <message>
        <source>Mirror twins are not the same.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Spiegelzwillinge sind nicht gleich.</translation>
    </message>
    <message>
        <source>Never leave a gap that nothing fills.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Lass keine Lücke, in die nichts passt.</translation>
    </message>
    <message>
        <source>A piece can slide under another.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Ein Teil kann unter ein anderes rutschen.</translation>
    </message>
    <message>
        <source>Count the cubes before you build.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Erst Würfelchen zählen, dann bauen.</translation>
    </message>
    <message>
        <source>We must fill two layers. If this piece lies flat, the other cannot fill the glowing gap.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Wir müssen zwei Schichten füllen. Liegt dieses Teil flach, passt das andere nicht in die leuchtende Lücke.</translation>
    </message>
    <message>
        <source>So tip the piece over, and stand it up!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Also kipp das Teil und stell es auf!</translation>
    </message>
    <message>
        <source>Now the other piece fits. When you are stuck, stand a piece up.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Jetzt passt das andere. Wenn du nicht weiterkommst, stell ein Teil auf.</translation>
    </message>
    <message>
        <source>Where do you start? Look for the tightest corner. Here it is, glowing.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Wo fängst du an? Such die engste Ecke. Hier leuchtet sie.</translation>
    </message>
    <message>
        <source>Only one piece can reach it, so that piece goes in first.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Nur ein Teil kommt dort hinein. Also ist es zuerst dran.</translation>
    </message>
    <message>
        <source>Now the rest is easy. Wide spaces can wait until last.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Der Rest ist jetzt leicht. Wo viel Platz ist, baust du zuletzt.</translation>
    </message>
    <message>
        <source>Twins are like your two hands. The glowing gap fits only the twin that we don’t have!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Zwillinge sind wie deine zwei Hände. In die leuchtende Lücke passt nur der Zwilling, der uns fehlt!</translation>
    </message>
    <message>
        <source>No turning makes one twin into the other. So move the other piece, to change the gap.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Kein Drehen macht aus einem Zwilling den anderen. Leg also das andere Teil um, dann ändert sich die Lücke.</translation>
    </message>
    <message>
        <source>Now the gap twists the same way as our twin, and it fits.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Jetzt ist die Lücke so gewunden wie unser Zwilling, und er passt.</translation>
    </message>
    <message>
        <source>This piece fits, but look: it shuts in two cubes. No piece here is that small!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Das Teil passt, aber schau: Es schließt eine Lücke für zwei Würfelchen ein. So klein ist hier kein Teil!</translation>
    </message>
    <message>
        <source>Put it this way instead, and every empty cube can still be reached.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Leg es lieber so. Dann kommst du noch an jede leere Stelle.</translation>
    </message>
    <message>
        <source>After each piece, look for gaps. It saves a lot of time.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Schau nach jedem Teil, ob es Lücken gibt. Das spart viel Zeit.</translation>
    </message>
    <message>
        <source>This piece makes a little cave. Can we still fill it?</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Dieses Teil bildet eine kleine Höhle. Können wir sie noch füllen?</translation>
    </message>
    <message>
        <source>Yes! Hold a piece over the cave, and it slides underneath by itself.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Ja! Halte ein Teil über die Höhle, dann rutscht es von selbst hinein.</translation>
    </message>
    <message>
        <source>A cave is fine, as long as a piece can reach into it.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Eine Höhle macht nichts, solange ein Teil hineinreicht.</translation>
    </message>
    <message>
        <source>Two rooms! Count the cubes of the small one, top and bottom.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Zwei Kammern! Zähl, wie viele Würfelchen in die kleine passen, oben und unten.</translation>
    </message>
    <message>
        <source>Now count the cubes of the pieces. These add up to just that number.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Zähl jetzt die Würfelchen der Teile. Diese hier haben zusammen genau so viele.</translation>
    </message>
    <message>
        <source>The others must go in the big room. Counting saved a lot of trying.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Die anderen gehören in die große Kammer. Zählen spart viel Probieren.</translation>
    </message>
    <message>
        <source>A new trick</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Ein neuer Trick</translation>
    </message>
    <message>
        <source>Build it</source>
        <extracomment>A kind of stop on the journey: build a whole task. [view/journey_words]</extracomment>
        <translation>Bau es</translation>
    </message>
    <message>
        <source>Finish the build</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Bau zu Ende</translation>
    </message>
    <message>
        <source>Find the wrong piece</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Finde das falsche Teil</translation>
    </message>
    <message>
        <source>Choose the pieces</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Wähle die Teile</translation>
    </message>
    <message>
        <source>Find a second solution</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Finde eine zweite Lösung</translation>
    </message>
    <message>
        <source>Beat the sand</source>
        <extracomment>A kind of stop on the journey: finish before the hourglass runs out. [view/journey_words]</extracomment>
        <translation>Schlag die Sanduhr</translation>
    </message>
    <message>
        <source>The big race</source>
        <extracomment>The last stop of a land: a short match against its animal. [view/journey_words]</extracomment>
        <translation>Das große Rennen</translation>
    </message>
    <message>
        <source>Now you! Follow the hand, and use the trick.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Jetzt du! Folg der Hand und denk an den Trick.</translation>
    </message>
    <message>
        <source>The build has been started for you. Fit in the rest.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Der Anfang ist schon gemacht. Bau den Rest ein.</translation>
    </message>
    <message>
        <source>One piece on the card is in the wrong place. Lift it out, and then finish the build.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Ein Teil auf der Karte liegt falsch. Nimm es heraus und bau dann fertig.</translation>
    </message>
    <message>
        <source>Those are the ones! Now fit them in.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Das sind die richtigen! Jetzt bau sie ein.</translation>
    </message>
    <message>
        <source>The picture shows one solution. Build a different one.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Das Bild zeigt eine Lösung. Bau eine andere.</translation>
    </message>
    <message>
        <source>Fill the area before the sand runs out.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Fülle die Fläche, bevor der Sand durch ist.</translation>
    </message>
    <message>
        <source>Build it all by yourself for three stars.</source>
        <extracomment>Encourages a player who was helped, and so got fewer stars. It must not sound like a reproach. [view/journey_words]</extracomment>
        <translation>Bau es ganz allein, dann gibt es drei Sterne.</translation>
    </message>
    <message>
        <source>Finish before the sand runs out for three stars.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Werde fertig, bevor der Sand durch ist, dann gibt es drei Sterne.</translation>
    </message>
    <message>
        <source>Choose right at the first try for three stars.</source>
        <extracomment>After a wrong choice of piece, which cost a star. [view/journey_words]</extracomment>
        <translation>Wähle gleich beim ersten Mal richtig, dann gibt es drei Sterne.</translation>
    </message>
    <message>
        <source>Stop {number}: {kind}</source>
        <extracomment>A place on the journey&apos;s map, and what is done there: &quot;Stop 5: Beat the sand&quot;. [view/journey_words]</extracomment>
        <translation>Station {number}: {kind}</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>For one: “{n} star” [view/journey_words]</extracomment>
        <translation>
            <numerusform>{n} Stern</numerusform>
            <numerusform>{n} Sterne</numerusform>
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
        <translation>Diese Übersetzung stammt von einem Computermodell. Niemand mit Deutsch als Muttersprache hat sie geprüft.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>this language</comment>
        <extracomment>Not the word for English: the name of YOUR language, in itself, as a list of languages shows it. [view/language]</extracomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <extracomment>In place of a rank, for a player whose pace is not known yet. [table/ranks]</extracomment>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>Cube Scout</source>
        <extracomment>Rank 1 of 10. Every rank should sound good to a child, and fit a girl as well as a boy. [table/ranks]</extracomment>
        <translation>Würfelspürnase</translation>
    </message>
    <message>
        <source>Cube Stacker</source>
        <extracomment>Rank 2 of 10. [table/ranks]</extracomment>
        <translation>Stapeltalent</translation>
    </message>
    <message>
        <source>House Builder</source>
        <extracomment>Rank 3 of 10. [table/ranks]</extracomment>
        <translation>Hausbau-Profi</translation>
    </message>
    <message>
        <source>Bridge Builder</source>
        <extracomment>Rank 4 of 10. [table/ranks]</extracomment>
        <translation>Brücken-Profi</translation>
    </message>
    <message>
        <source>Tower Builder</source>
        <extracomment>Rank 5 of 10. [table/ranks]</extracomment>
        <translation>Turmbau-Ass</translation>
    </message>
    <message>
        <source>Castle Builder</source>
        <extracomment>Rank 6 of 10. [table/ranks]</extracomment>
        <translation>Burgenbau-Ass</translation>
    </message>
    <message>
        <source>Architect</source>
        <extracomment>Rank 7 of 10. [table/ranks]</extracomment>
        <translation>Baukunst-Star</translation>
    </message>
    <message>
        <source>Master Builder</source>
        <extracomment>Rank 8 of 10. [table/ranks]</extracomment>
        <translation>Baugenie</translation>
    </message>
    <message>
        <source>Cube Wizard</source>
        <extracomment>Rank 9 of 10. [table/ranks]</extracomment>
        <translation>Würfelwunder</translation>
    </message>
    <message>
        <source>Cube Legend</source>
        <extracomment>Rank 10 of 10. [table/ranks]</extracomment>
        <translation>Würfellegende</translation>
    </message>
    <message>
        <source>New rank for {name}: {rank}!</source>
        <extracomment>[table/ranks]</extracomment>
        <translation>Neuer Rang für {name}: {rank}!</translation>
    </message>
    <message>
        <source>Even race</source>
        <extracomment>A match in which everyone gets cards that suit their own pace, so that all have the same chance. [view/pace_words]</extracomment>
        <translation>Faires Rennen</translation>
    </message>
    <message>
        <source>Step {step}</source>
        <extracomment>How hard the cards of an even race are, from 1 to 12, like the steps of a ladder. [view/pace_words]</extracomment>
        <translation>Stufe {step}</translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: {n} pieces</source>
        <extracomment>For one: “Step {step}: {n} piece” [view/pace_words]</extracomment>
        <translation>
            <numerusform>Stufe {step}: {n} Teil</numerusform>
            <numerusform>Stufe {step}: {n} Teile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: {fewest} or {n} pieces</source>
        <extracomment>For one: “Step {step}: {fewest} or {n} piece” [view/pace_words]</extracomment>
        <translation>
            <numerusform>Stufe {step}: {fewest} oder {n} Teil</numerusform>
            <numerusform>Stufe {step}: {fewest} oder {n} Teile</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at once</source>
        <extracomment>[table/guest_tiles]</extracomment>
        <translation>Startet sofort</translation>
    </message>
    <message numerus="yes">
        <source>Waits {n} seconds</source>
        <extracomment>Beside a player&apos;s name: their card turns up this long after the hourglass is turned. For one: “Waits {n} second” [table/guest_tiles, table/seat_words]</extracomment>
        <translation>
            <numerusform>Wartet {n} Sekunde</numerusform>
            <numerusform>Wartet {n} Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>The game picks a step to make the race even. Or pick one yourself: 1 is the easiest.</source>
        <extracomment>[view/pace_words]</extracomment>
        <translation>Das Spiel wählt die Stufe so, dass das Rennen fair ist. Oder wähle selbst: 1 ist am leichtesten.</translation>
    </message>
    <message>
        <source>Ubongo cards</source>
        <extracomment>[view/printing, helpers/printer]</extracomment>
        <translation>Ubongo-Karten</translation>
    </message>
    <message>
        <source>there are no cards to print: make one in the workshop first</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>es gibt keine Karten zum Drucken: mach erst eine in der Werkstatt</translation>
    </message>
    <message>
        <source>Name, picture and age</source>
        <extracomment>[controller/choosing, screens/players]</extracomment>
        <translation>Name, Bild und Alter</translation>
    </message>
    <message numerus="yes">
        <source>{n} days left</source>
        <extracomment>Under a removed player: for so long they can still be brought back. For one: “{n} day left” [controller/removing]</extracomment>
        <translation>
            <numerusform>noch {n} Tag</numerusform>
            <numerusform>noch {n} Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Their results and records go too. For {days} days you can bring them back under “Remove a player”. Then they are erased, also from the backups that the game makes itself.</source>
        <extracomment>{days} is 30. [controller/removing]</extracomment>
        <translation>Auch die Ergebnisse und Rekorde verschwinden. {days} Tage lang kannst du alles unter „Spieler entfernen“ zurückholen. Danach wird es gelöscht, auch aus den Sicherungen, die das Spiel selbst anlegt.</translation>
    </message>
    <message>
        <source>Hold this button and push a direction to tip it over.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Halte diese Taste und drücke eine Richtung, um es zu kippen.</translation>
    </message>
    <message>
        <source>Press {number}, and then {key}.</source>
        <extracomment>Two keys of the keyboard. {number} is a digit, and {key} is the sign on the other. [building/hinting]</extracomment>
        <translation>Drücke {number} und dann {key}.</translation>
    </message>
    <message>
        <source>This card is too large to look through.</source>
        <extracomment>[building/miss, network/aids]</extracomment>
        <translation>Diese Karte ist zu groß, um sie durchzusehen.</translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces were right.</source>
        <extracomment>For one: “{n} piece was right.” [building/miss, phone]</extracomment>
        <translation>
            <numerusform>{n} Teil war richtig.</numerusform>
            <numerusform>{n} Teile waren richtig.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close! You were just one piece away.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>So knapp! Dir fehlte nur ein Teil.</translation>
    </message>
    <message>
        <source>This piece is a good one to begin with.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>Mit diesem Teil fängt man gut an.</translation>
    </message>
    <message>
        <source>The piece under the arrow left a gap that nothing fills.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>Das Teil unter dem Pfeil ließ eine Lücke, die nichts füllt.</translation>
    </message>
    <message>
        <source>The piece under the arrow left no room for another.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>Das Teil unter dem Pfeil ließ einem anderen keinen Platz.</translation>
    </message>
    <message>
        <source>With the piece under the arrow there, the others no longer fit.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>Mit dem Teil unter dem Pfeil an dieser Stelle passen die anderen nicht mehr.</translation>
    </message>
    <message>
        <source>Is the area full, with nothing sticking out? Any solution counts.</source>
        <extracomment>[table/guest_match, match/check]</extracomment>
        <translation>Ist die Fläche voll, und nichts steht über? Jede Lösung zählt.</translation>
    </message>
    <message>
        <source>Out of the play-off?</source>
        <extracomment>On a button, after one click: going on would put that player out of the play-off. [match/match_link]</extracomment>
        <translation>Aus dem Stechen?</translation>
    </message>
    <message>
        <source>Oops!</source>
        <extracomment>A computer rival has had to take a piece out again. [table/seat_words]</extracomment>
        <translation>Hoppla!</translation>
    </message>
    <message>
        <source>Nearly there!</source>
        <extracomment>A computer rival has one piece left. [table/seat_words]</extracomment>
        <translation>Gleich hab ich’s!</translation>
    </message>
    <message>
        <source>Hmm…</source>
        <extracomment>A computer rival is thinking. [table/seat_words]</extracomment>
        <translation>Hmm…</translation>
    </message>
    <message>
        <source>Dropped out</source>
        <extracomment>Under a player&apos;s name: the table went on without them, so they are out of the play-off. [table/seat_words]</extracomment>
        <translation>Ausgeschieden</translation>
    </message>
    <message>
        <source>the printer did not take the pages</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>der Drucker hat die Seiten nicht angenommen</translation>
    </message>
    <message>
        <source>This ruler must be 10 cm long. If it is not, print at 100 %.</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Dieses Lineal muss 10 cm lang sein. Wenn nicht, drucke mit 100&#xa0;%.</translation>
    </message>
    <message>
        <source>Ubongo Desktop, an unofficial fan project</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Ubongo Desktop, ein inoffizielles Fanprojekt</translation>
    </message>
    <message>
        <source>card {card} does not fit on the page with cubes of {cube} mm</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>Karte {card} passt mit Würfelchen von {cube} mm nicht auf die Seite</translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <extracomment>For one: “{n} layer” [view/printing, table/real_station, phone]</extracomment>
        <translation>
            <numerusform>{n} Schicht</numerusform>
            <numerusform>{n} Schichten</numerusform>
        </translation>
    </message>
    <message>
        <source>Solutions for {card}</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Lösungen für {card}</translation>
    </message>
    <message>
        <source>The layers, seen from above</source>
        <extracomment>[view/printing, building/space_view]</extracomment>
        <translation>Die Schichten von oben</translation>
    </message>
    <message>
        <source>Play today’s task</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Tagesaufgabe spielen</translation>
    </message>
    <message>
        <source>Everyone gets the same one today. Solving it earns a draw from the bag.</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Heute bekommen alle dieselbe. Wer sie löst, darf aus dem Beutel ziehen.</translation>
    </message>
    <message numerus="yes">
        <source>{n} days in a row</source>
        <extracomment>The task of the day was solved on so many days in a row. For one: “{n} day in a row” [alone/daily, screens/home]</extracomment>
        <translation>
            <numerusform>{n} Tag in Folge</numerusform>
            <numerusform>{n} Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak!</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Starte eine Serie!</translation>
    </message>
    <message>
        <source>Solved! A new one comes tomorrow, and the other levels have theirs.</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Gelöst! Morgen kommt eine neue, und jedes Level hat seine eigene.</translation>
    </message>
    <message>
        <source>For the fastest</source>
        <extracomment>Stands by the gem that the fastest player wins. [alone/first_race]</extracomment>
        <translation>Für die beste Zeit</translation>
    </message>
    <message>
        <source>From the bag, for solving</source>
        <extracomment>Stands by a gem. [alone/first_race]</extracomment>
        <translation>Aus dem Beutel, fürs Lösen</translation>
    </message>
    <message>
        <source>Code or card ID</source>
        <extracomment>In an empty field: a task&apos;s code from a friend, or the ID that is printed on a card. [alone/gallery]</extracomment>
        <translation>Code oder Kartennummer</translation>
    </message>
    <message>
        <source>Give to…</source>
        <extracomment>Leaves one of your own cards for another player, who finds it on their home screen. [alone/gallery]</extracomment>
        <translation>Schenken…</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>A button: save a card as a file. [alone/gallery]</extracomment>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>A button: bring in a card from a file. [alone/gallery]</extracomment>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Pick a card, then one of its tasks. There is no clock, and hints are free.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Wähle eine Karte und dann eine Aufgabe. Es läuft keine Uhr, und Tipps kosten nichts.</translation>
    </message>
    <message>
        <source>Play the code</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Code spielen</translation>
    </message>
    <message>
        <source>Print</source>
        <extracomment>A button. [alone/gallery, workshop/printing]</extracomment>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>No cards yet. Make one in the workshop.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Noch keine Karten. Mach eine in der Werkstatt.</translation>
    </message>
    <message>
        <source>Click a task to play it</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Klick eine Aufgabe an und spiel los</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Wer?</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>[alone/progress, people/player_bar]</extracomment>
        <translation>Level</translation>
    </message>
    <message>
        <source>with “Another way”</source>
        <extracomment>[alone/progress, alone/solo, building/run_board]</extracomment>
        <translation>mit „Einpassen“</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Noch kein Rekord</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>Best results. [alone/progress]</extracomment>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>[alone/progress, screens/home]</extracomment>
        <translation>Fortschritt</translation>
    </message>
    <message numerus="yes">
        <source>tasks solved</source>
        <extracomment>Stands below a large number. For one: “task solved” [alone/progress]</extracomment>
        <translation>
            <numerusform>Aufgabe gelöst</numerusform>
            <numerusform>Aufgaben gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>matches won</source>
        <extracomment>Stands below two large numbers, such as 3 / 5. [alone/progress]</extracomment>
        <translation>Partien gewonnen</translation>
    </message>
    <message numerus="yes">
        <source>days in a row</source>
        <extracomment>Stands below a large number. For one: “day in a row” [alone/progress]</extracomment>
        <translation>
            <numerusform>Tag in Folge</numerusform>
            <numerusform>Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>stops reached</source>
        <extracomment>Stands below two large numbers, such as 11 / 66: the places on the journey&apos;s map. [alone/progress]</extracomment>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>Solve tasks against the clock without hints, and your rank shows here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Löse Aufgaben auf Zeit und ohne Tipps. Dann steht hier dein Rang.</translation>
    </message>
    <message>
        <source>As many as you can</source>
        <extracomment>A heading: solve as many tasks as you can in the time. [alone/solo]</extracomment>
        <translation>So viele du kannst</translation>
    </message>
    <message>
        <source>As fast as you can</source>
        <extracomment>A heading: solve so many tasks as fast as you can. [alone/solo]</extracomment>
        <translation>So schnell du kannst</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <extracomment>[alone/solo, screens/doors]</extracomment>
        <translation>Gegen die Uhr</translation>
    </message>
    <message>
        <source>Pick a run to start it. A card that is too hard can be set aside.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Wähle einen Lauf, und es geht los. Zu schwere Karten darfst du weglegen.</translation>
    </message>
    <message>
        <source>Record: {result}</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Rekord: {result}</translation>
    </message>
    <message>
        <source>Solve three tasks, and send them</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Drei Aufgaben lösen und senden</translation>
    </message>
    <message>
        <source>Copy it from the chat first</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Erst im Chat kopieren</translation>
    </message>
    <message>
        <source>Or drop its file here</source>
        <extracomment>Under &quot;Open a challenge&quot;: drag its file onto the window. [screens/challenges]</extracomment>
        <translation>Oder die Datei hierher ziehen</translation>
    </message>
    <message>
        <source>Race somebody far away. They need only a browser.</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Tritt gegen jemanden in der Ferne an. Dort genügt ein Browser.</translation>
    </message>
    <message>
        <source>A new one every day</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Jeden Tag eine neue</translation>
    </message>
    <message>
        <source>Beat your record</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Knack deinen Rekord</translation>
    </message>
    <message>
        <source>Any card, no hurry</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Jede Karte, ohne Eile</translation>
    </message>
    <message>
        <source>From far away</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Aus der Ferne</translation>
    </message>
    <message>
        <source>The first steps</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Die ersten Schritte</translation>
    </message>
    <message>
        <source>On your own</source>
        <extracomment>[screens/doors, screens/home]</extracomment>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>[screens/doors, screens/settings]</extracomment>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Language, sound, colours</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Sprache, Ton, Farben</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>[screens/doors, screens/help]</extracomment>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>[screens/doors, screens/help]</extracomment>
        <translation>So wird gespielt</translation>
    </message>
    <message>
        <source>Workshop</source>
        <extracomment>[screens/doors, workshop/workshop]</extracomment>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Mal deine eigenen</translation>
    </message>
    <message>
        <source>Print new cards</source>
        <extracomment>For people who own the board game, with its real pieces. [screens/doors]</extracomment>
        <translation>Karten drucken</translation>
    </message>
    <message>
        <source>For the real pieces</source>
        <extracomment>For people who own the board game, with its real pieces. [screens/doors]</extracomment>
        <translation>Für die echten Teile</translation>
    </message>
    <message>
        <source>Everything in one file</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Alles in einer Datei</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button: close the game. [screens/doors]</extracomment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>See you soon!</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Bis bald!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that leads to the settings, the workshop and the like. [screens/doors, screens/home]</extracomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A heading in the rules: roll the die. [screens/help]</extracomment>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Everyone turns up a card of their own level. One roll of the die picks the task on every card.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Alle decken eine Karte ihres Levels auf. Ein Wurf bestimmt die Aufgabe auf allen Karten.</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>A heading in the rules, and a verb. [screens/help]</extracomment>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Fill the light area as high as its frame, usually two layers: no gaps, and nothing sticking out.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Fülle die helle Fläche so hoch wie ihr Rahmen, meist zwei Schichten: ohne Lücken, und nichts steht über.</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A heading in the rules, and a verb. [screens/help]</extracomment>
        <translation>Schnell sein</translation>
    </message>
    <message>
        <source>All build at once, or in turn if they share a mouse. If nobody solves their task, everyone gets a second chance.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Alle bauen gleichzeitig, mit nur einer Maus nacheinander. Schafft es niemand, gibt es eine zweite Chance.</translation>
    </message>
    <message>
        <source>Win gems</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Edelsteine gewinnen</translation>
    </message>
    <message>
        <source>The fastest gets a sapphire, the second an amber. Everyone who solved also draws a gem from the bag.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Platz 1 bekommt einen Saphir, Platz 2 einen Bernstein. Wer es schafft, zieht auch einen Edelstein aus dem Beutel.</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>A heading in the rules: count the points. [screens/help]</extracomment>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>After nine rounds the most points win. A tie is played off: the first to solve one more card wins.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Nach neun Runden siegt, wer die meisten Punkte hat. Bei Gleichstand entscheidet ein Stechen mit je einer Karte.</translation>
    </message>
    <message>
        <source>Low pieces first</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Untere Teile zuerst</translation>
    </message>
    <message>
        <source>A piece sinks as low as it fits, even under an overhang. One for the top layer needs something under it.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Ein Teil sinkt so tief es kann, auch unter einen Überhang. Für die obere Schicht muss etwas darunter liegen.</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again to drop it. Cubes that don’t fit are crossed. Esc puts it back.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Zieh ein Teil, oder klick zum Nehmen und Ablegen. Was nicht passt, hat ein Kreuz. Esc legt es zurück.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>A heading, and a verb: turn a piece. [screens/help, table/legend]</extracomment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Tumble it: drag its picture, or drag with the right button. The wheel spins it. Or press Q, W, E, A, S or D.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Zum Rollen zieh sein Bild oder zieh mit der rechten Taste. Das Mausrad dreht es. Oder drück Q, W, E, A, S, D.</translation>
    </message>
    <message>
        <source>Hold the piece over a square. Each press turns it to the next way that fits there.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Halte das Teil über ein Feld. Jeder Druck dreht es in die nächste Lage, die dort passt.</translation>
    </message>
    <message>
        <source>With a finger</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Mit dem Finger</translation>
    </message>
    <message>
        <source>Drag a piece, or tap it and then a square. Drag the bare table to look round.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Zieh ein Teil, oder tippe darauf und dann auf ein Feld. Zieh am leeren Tisch, um dich umzusehen.</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <extracomment>[screens/help, phone]</extracomment>
        <translation>Ohne Maus</translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, Enter drops it, and Shift with the arrows looks round.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Ziffer oder Leertaste nimmt ein Teil, Pfeile bewegen es, Enter legt es ab. Umschalt und Pfeile drehen den Blick.</translation>
    </message>
    <message>
        <source>More keys</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Weitere Tasten</translation>
    </message>
    <message>
        <source>{undo} undoes, {redo} redoes, C clears the card, R resets the view, H gives a hint, and Esc pauses.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>{undo} nimmt zurück, {redo} wiederholt, C leert die Karte, R setzt die Ansicht zurück, H gibt einen Tipp, Esc pausiert.</translation>
    </message>
    <message>
        <source>Ubongo Desktop, version {version}</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Ubongo Desktop, Version {version}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Freie Software unter der MIT-Lizenz. Sie nutzt Qt und PySide6 unter der LGPL, Version 3.</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>How to use the mouse, the keys and the fingers. [screens/help, phone]</extracomment>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A tab: about this program. [screens/help]</extracomment>
        <translation>Info</translation>
    </message>
    <message>
        <source>F1 brings you here from anywhere, and Esc takes you back.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Mit F1 kommst du von überall hierher, mit Esc wieder zurück.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more games</source>
        <extracomment>For one: “{n} more game” [screens/home]</extracomment>
        <translation>
            <numerusform>{n} weiteres Spiel</numerusform>
            <numerusform>{n} weitere Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} left you a card</source>
        <extracomment>{name} is a player. Below it stands the name of the card. [screens/home]</extracomment>
        <translation>{name} schenkt dir eine Karte</translation>
    </message>
    <message>
        <source>A card for you</source>
        <extracomment>{name} is a player. Below it stands the name of the card. [screens/home]</extracomment>
        <translation>Eine Karte für dich</translation>
    </message>
    <message>
        <source>Open it</source>
        <extracomment>A button: look at the card that somebody left for you. [screens/home]</extracomment>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Has the reply come?</source>
        <extracomment>Above &quot;Paste it here&quot;: the reply to a challenge that the player has sent. [screens/home]</extracomment>
        <translation>Ist die Antwort da?</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <extracomment>Above &quot;Paste it here&quot;: the reply to a challenge that the player has sent. [screens/home]</extracomment>
        <translation>Füge sie hier ein</translation>
    </message>
    <message>
        <source>New here? It takes two minutes to learn.</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Neu hier? In zwei Minuten kannst du es.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The largest button of the home screen: start a match. [screens/home]</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>A match for 2 to 4</source>
        <extracomment>Under &quot;Play&quot;: with other people, or against the computer. [screens/home]</extracomment>
        <translation>Eine Partie für 2 bis 4</translation>
    </message>
    <message>
        <source>Task of the day, and more</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Tagesaufgabe und mehr</translation>
    </message>
    <message>
        <source>You have been to every stop!</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Du warst an jeder Station!</translation>
    </message>
    <message>
        <source>Draw a gem</source>
        <extracomment>Take one from the bag, without looking. [match/round_end, screens/home, box/bag]</extracomment>
        <translation>Edelstein ziehen</translation>
    </message>
    <message>
        <source>Chest</source>
        <extracomment>A treasure chest, for a player&apos;s gems. [screens/home, journey/map]</extracomment>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>A ruby!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Ein Rubin!</translation>
    </message>
    <message>
        <source>A sapphire!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Ein Saphir!</translation>
    </message>
    <message>
        <source>An emerald!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Ein Smaragd!</translation>
    </message>
    <message>
        <source>An amber!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Ein Bernstein!</translation>
    </message>
    <message>
        <source>{points} to go until: {look}</source>
        <extracomment>{look} is a decoration for the table or the pieces, such as Beach. {points} is such as &quot;7 points&quot;. [journey/chest]</extracomment>
        <translation>Noch {points} bis: {look}</translation>
    </message>
    <message>
        <source>Reach in again.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Greif noch mal hinein.</translation>
    </message>
    <message>
        <source>It goes in your chest.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Er kommt in deine Truhe.</translation>
    </message>
    <message>
        <source>Solve a stop or the task of the day to draw a gem.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Löse eine Station oder die Tagesaufgabe, dann darfst du ziehen.</translation>
    </message>
    <message>
        <source>{name}’s chest</source>
        <extracomment>{name} is a player&apos;s name. [journey/chest]</extracomment>
        <translation>Truhe von {name}</translation>
    </message>
    <message>
        <source>Every gem from your matches, the journey and the daily task. They are yours for good.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Alle Edelsteine aus Partien, Reise und Tagesaufgaben. Sie gehören für immer dir.</translation>
    </message>
    <message>
        <source>Piece {number}</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>Teil {number}</translation>
    </message>
    <message numerus="yes">
        <source>{n} cubes</source>
        <extracomment>For one: “{n} cube” [journey/choose]</extracomment>
        <translation>
            <numerusform>{n} Würfelchen</numerusform>
            <numerusform>{n} Würfelchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Which pieces fill the glowing space? Pick them.</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>Welche Teile füllen den leuchtenden Raum? Wähle sie aus.</translation>
    </message>
    <message>
        <source>These fit!</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>Die passen!</translation>
    </message>
    <message>
        <source>Begin like this:</source>
        <extracomment>[journey/guide]</extracomment>
        <translation>Fang so an:</translation>
    </message>
    <message>
        <source>Not like this:</source>
        <extracomment>Stands above the picture of a solution that may not be built again. [journey/guide]</extracomment>
        <translation>Nicht so:</translation>
    </message>
    <message>
        <source>Show that again</source>
        <extracomment>[journey/lesson]</extracomment>
        <translation>Noch mal zeigen</translation>
    </message>
    <message>
        <source>Let me try</source>
        <extracomment>[journey/lesson]</extracomment>
        <translation>Jetzt ich!</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the lesson&apos;s next picture. [journey/lesson]</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Ours</source>
        <extracomment>Under two pieces that are mirror images: the one in the task, and the one that is not. [journey/lesson]</extracomment>
        <translation>Unser Teil</translation>
    </message>
    <message>
        <source>Its twin</source>
        <extracomment>Under two pieces that are mirror images: the one in the task, and the one that is not. [journey/lesson]</extracomment>
        <translation>Sein Zwilling</translation>
    </message>
    <message>
        <source>Play stop {number}</source>
        <extracomment>[journey/map]</extracomment>
        <translation>Station {number} spielen</translation>
    </message>
    <message>
        <source>Jump to {land}</source>
        <extracomment>Offered to a player who is good already. {land} is a land on the map, such as Mirror Lake. [journey/map]</extracomment>
        <translation>Abkürzung: {land}</translation>
    </message>
    <message>
        <source>A change counts from the next round on.</source>
        <extracomment>[match/levels]</extracomment>
        <translation>Änderungen gelten ab der nächsten Runde.</translation>
    </message>
    <message>
        <source>Levels and hints</source>
        <extracomment>[match/levels]</extracomment>
        <translation>Level und Tipps</translation>
    </message>
    <message>
        <source>The game picks</source>
        <extracomment>In a list of steps: the game picks the step that suits the player. [match/levels]</extracomment>
        <translation>Das Spiel wählt</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <extracomment>[match/levels, match/seat_choices]</extracomment>
        <translation>Tipps erlauben</translation>
    </message>
    <message>
        <source>What does {name} build with?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>Womit baut {name}?</translation>
    </message>
    <message>
        <source>Use the cards from the box</source>
        <extracomment>A tick box: the player takes the board game&apos;s printed cards, and the screen shows only the die. [match/seat_choices]</extracomment>
        <translation>Karten aus der Schachtel nehmen</translation>
    </message>
    <message>
        <source>What does {name} call “Ubongo!” with?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>Womit ruft {name} „Ubongo!“?</translation>
    </message>
    <message>
        <source>Build with your own pieces, and press your button when you are done.</source>
        <extracomment>[table/guest_lobby, match/seat_choices]</extracomment>
        <translation>Bau mit deinen eigenen Teilen und drück deine Taste, wenn du fertig bist.</translation>
    </message>
    <message>
        <source>Youngest: rolls first</source>
        <extracomment>A tick box about one player. [match/seat_choices]</extracomment>
        <translation>Am jüngsten: würfelt zuerst</translation>
    </message>
    <message>
        <source>Which cards does {name} get?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>Welche Karten bekommt {name}?</translation>
    </message>
    <message>
        <source>Everyone picks a level. Level 1 is the easiest.</source>
        <extracomment>[match/seat_choices, cards/rules_panel]</extracomment>
        <translation>Alle wählen ein Level. Level 1 ist am leichtesten.</translation>
    </message>
    <message>
        <source>Own pace</source>
        <extracomment>Under a card&apos;s back in an even race: the game picks cards that suit the player&apos;s pace. [match/seat_choices, people/seat_card]</extracomment>
        <translation>Passend</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>This player has left the match. [table/seat_words]</extracomment>
        <translation>Gegangen</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player whose phone does not answer. [table/guest_lobby, table/seat_words, match/setup]</extracomment>
        <translation>Nicht da</translation>
    </message>
    <message>
        <source>Watching</source>
        <extracomment>This player is not building in this round. [table/seat_words]</extracomment>
        <translation>Schaut zu</translation>
    </message>
    <message>
        <source>Waiting for {names}…</source>
        <extracomment>[table/guest_lobby, table/guest_match, table/seat_words, match/setup]</extracomment>
        <translation>Warten auf {names}…</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>[table/guest_match, table/seat_words, table/table, phone]</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>{name}, roll the die!</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>{name}, du würfelst!</translation>
    </message>
    <message>
        <source>{name} rolls the die</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>{name} würfelt</translation>
    </message>
    <message>
        <source>Anybody may roll the die</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Wer will, darf würfeln</translation>
    </message>
    <message>
        <source>Everyone is away</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Alle sind weg</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <extracomment>[table/guest_lobby, table/guest_match, table/guest_team, table/guest_tiles, table/seat_words]</extracomment>
        <translation>Gleich geht’s los…</translation>
    </message>
    <message>
        <source>Second chance: {name}</source>
        <extracomment>A heading: it is that player&apos;s turn to try again. [table/seat_words]</extracomment>
        <translation>Zweite Chance: {name}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <extracomment>[match/race, table/seat_words]</extracomment>
        <translation>Du bist dran, {name}</translation>
    </message>
    <message>
        <source>Nobody has solved theirs, so the glass is turned once more. Your card is as you left it.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Niemand hat es geschafft, also wird die Sanduhr noch mal umgedreht. Dein Bau steht noch.</translation>
    </message>
    <message>
        <source>Your card shows when you turn the hourglass.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Du siehst deine Karte, wenn du die Sanduhr umdrehst.</translation>
    </message>
    <message>
        <source>One roll picks the task on everyone’s card.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Ein Wurf bestimmt die Aufgabe auf allen Karten.</translation>
    </message>
    <message>
        <source>This is an even race. The first rounds find out which cards suit you.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Das ist ein faires Rennen. Die ersten Runden zeigen, welche Karten zu dir passen.</translation>
    </message>
    <message>
        <source>This is an even race. Everyone gets cards that suit their own pace.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Das ist ein faires Rennen. Alle bekommen Karten, die zu ihrem Tempo passen.</translation>
    </message>
    <message>
        <source>The printer does not answer. You can save a PDF instead.</source>
        <extracomment>[view/printer]</extracomment>
        <translation>Der Drucker antwortet nicht. Du kannst stattdessen ein PDF speichern.</translation>
    </message>
    <message>
        <source>From last place to first!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Vom letzten auf den ersten Platz!</translation>
    </message>
    <message>
        <source>The quickest build: {time}!</source>
        <extracomment>{time} is such as &quot;12.5 s&quot;. [match/podium]</extracomment>
        <translation>Am schnellsten gebaut: {time}!</translation>
    </message>
    <message>
        <source>Every card solved!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Jede Karte gelöst!</translation>
    </message>
    <message numerus="yes">
        <source>First in {n} rounds!</source>
        <extracomment>For one: “First in {n} round!” [match/podium]</extracomment>
        <translation>
            <numerusform>In {n} Runde vorn!</numerusform>
            <numerusform>In {n} Runden vorn!</numerusform>
        </translation>
    </message>
    <message>
        <source>The most rubies!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Die meisten Rubine!</translation>
    </message>
    <message>
        <source>Best time: {time}</source>
        <extracomment>This player&apos;s quickest build of the match. {time} is such as &quot;12.5 s&quot;. [match/podium]</extracomment>
        <translation>Beste Zeit: {time}</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Wie wollt ihr spielen?</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Platz {number}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>[table/guest_lobby, match/setup]</extracomment>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>More rules</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Mehr Regeln</translation>
    </message>
    <message>
        <source>{hands} for {name}</source>
        <extracomment>A button that gives a player something else to build with, such as &quot;Keyboard for Ema&quot;. [match/setup]</extracomment>
        <translation>{hands} für {name}</translation>
    </message>
    <message>
        <source>Then {name} need not wait.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Dann muss {name} nicht warten.</translation>
    </message>
    <message>
        <source>Takes turns</source>
        <extracomment>Under a picture of the mouse or the keys: this player shares them with another. [match/setup]</extracomment>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Gleich bereit…</translation>
    </message>
    <message>
        <source>Ready!</source>
        <extracomment>[match/setup, phone]</extracomment>
        <translation>Bereit!</translation>
    </message>
    <message>
        <source>Point a phone’s camera at the code.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Richte die Handykamera auf den Code.</translation>
    </message>
    <message>
        <source>A match needs two players. The computer can be one.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Für eine Partie braucht es zwei. Auch der Computer kann mitspielen.</translation>
    </message>
    <message>
        <source>At least one player must be a person.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Mindestens ein Mensch muss mitspielen.</translation>
    </message>
    <message>
        <source>Whoever shares must wait.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Wer teilt, muss warten.</translation>
    </message>
    <message>
        <source>Everyone builds at once.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Alle bauen gleichzeitig.</translation>
    </message>
    <message>
        <source>Click a face.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Klick auf ein Gesicht.</translation>
    </message>
    <message>
        <source>There are no players yet.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Es gibt noch keine Spieler.</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Wer sitzt hier?</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>Keeps pace with you</source>
        <extracomment>Said of a computer rival. [screens/players]</extracomment>
        <translation>Hält mit dir Schritt</translation>
    </message>
    <message>
        <source>Computer rivals</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Computergegner</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>[screens/players, phone]</extracomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type your name, and pick a picture and a colour.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Gib deinen Namen ein. Wähle ein Bild und eine Farbe.</translation>
    </message>
    <message>
        <source>A new rank for {name}!</source>
        <extracomment>Above the name of the rank. {name} is a player. [screens/reward]</extracomment>
        <translation>Ein neuer Rang für {name}!</translation>
    </message>
    <message>
        <source>A new table for {name}!</source>
        <extracomment>Above the name of a new top for the table that the game is played on. {name} is a player. [screens/reward]</extracomment>
        <translation>Ein neuer Tisch für {name}!</translation>
    </message>
    <message>
        <source>A new look for {name}!</source>
        <extracomment>Above the name of a decoration for the pieces. {name} is a player. [screens/reward]</extracomment>
        <translation>Ein neues Design für {name}!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <extracomment>A button that closes a screen of good news. [screens/reward]</extracomment>
        <translation>Hurra!</translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>A button: play with the new look from now on. [screens/reward]</extracomment>
        <translation>Benutzen</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>[screens/reward]</extracomment>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Like the system</source>
        <extracomment>In the list of languages: the same one as the computer. [screens/settings]</extracomment>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Mute ({keys})</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Ton aus ({keys})</translation>
    </message>
    <message>
        <source>Less motion</source>
        <extracomment>A tick box: fewer animations. [screens/settings]</extracomment>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Dark, with high contrast</source>
        <extracomment>A tick box: the whole game in black, with light words and clear edges. [screens/settings]</extracomment>
        <translation>Dunkel, mit starkem Kontrast</translation>
    </message>
    <message>
        <source>Full screen ({keys})</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Vollbild ({keys})</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>[controller/preferences, screens/settings]</extracomment>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>[screens/settings, phone]</extracomment>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Turning</source>
        <extracomment>In the settings: how pieces are turned. [screens/settings]</extracomment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Change what you like. It takes effect at once.</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Ändere, was du magst. Es gilt sofort.</translation>
    </message>
    <message>
        <source>The clock has stopped. Go on when you are ready.</source>
        <extracomment>[table/table, phone]</extracomment>
        <translation>Die Uhr steht. Mach weiter, wenn du bereit bist.</translation>
    </message>
    <message>
        <source>You were on the right track.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>Du warst auf dem richtigen Weg.</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>Partien</translation>
    </message>
    <message>
        <source>See the lesson</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Lektion ansehen</translation>
    </message>
    <message>
        <source>Practise it</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Üben</translation>
    </message>
    <message>
        <source>This trick would save you the most time: {trick}</source>
        <extracomment>{trick} is a sentence, such as &quot;Flat pieces can stand up.&quot; [alone/progress]</extracomment>
        <translation>Dieser Trick würde dir am meisten Zeit sparen: {trick}</translation>
    </message>
    <message>
        <source>Finish a match, and it shows here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Spiele eine Partie zu Ende, dann steht sie hier.</translation>
    </message>
    <message>
        <source>Figures: {name}</source>
        <extracomment>A heading over the figures that this player has built. [alone/shelf]</extracomment>
        <translation>Figuren: {name}</translation>
    </message>
    <message>
        <source>Pick a figure, and build it. Then it stands on your shelf.</source>
        <extracomment>[alone/shelf]</extracomment>
        <translation>Wähl eine Figur und bau sie. Dann steht sie in deinem Regal.</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>[alone/practice, screens/doors, cards/rules_panel, view/words]</extracomment>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Fill your shelf</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Füll dein Regal</translation>
    </message>
    <message>
        <source>A phone is away. Its seat is freed in {seconds} s.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Ein Handy antwortet nicht. Sein Platz wird in {seconds} s frei.</translation>
    </message>
    <message>
        <source>Bring a player back</source>
        <extracomment>A heading over the faces of removed players. [screens/players]</extracomment>
        <translation>Spieler zurückholen</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The 3D table with the card on it, for screen readers. [table/play, phone]</extracomment>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>[table/rail, phone]</extracomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <extracomment>[table/rail, phone]</extracomment>
        <translation>Ansicht zurücksetzen</translation>
    </message>
    <message>
        <source>Turns the piece until it fits where you hold it ({key})</source>
        <extracomment>[table/rail]</extracomment>
        <translation>Dreht das Teil so, dass es hier passt ({key})</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>[table/rail, cards/rules_panel, phone]</extracomment>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>On pages of their own</source>
        <extracomment>A tick box after &quot;Solutions&quot;: print them, on separate pages. [workshop/printing]</extracomment>
        <translation>Auf eigenen Seiten</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Edge of one cube</source>
        <extracomment>Its length in millimetres. [workshop/printing]</extracomment>
        <translation>Würfelchen-Kante</translation>
    </message>
    <message>
        <source>Solutions</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [workshop/printing, cards/choice_list]</extracomment>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Preview</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Print cards</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Karten drucken</translation>
    </message>
    <message>
        <source>Measure a cube of your pieces. Print at 100 %, and check the ruler on the page.</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Miss ein Würfelchen deiner Teile. Drucke mit 100&#xa0;% und prüfe das Lineal auf der Seite.</translation>
    </message>
    <message>
        <source>The area: arrows move, Space draws</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Die Fläche: Pfeile bewegen, Leertaste malt</translation>
    </message>
    <message>
        <source>Family set</source>
        <extracomment>A set of pieces. [workshop/workshop]</extracomment>
        <translation>Familien-Set</translation>
    </message>
    <message>
        <source>Classic set</source>
        <extracomment>A set of pieces. [workshop/workshop]</extracomment>
        <translation>Klassik-Set</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button: open a file. There is little room. [workshop/workshop]</extracomment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button: paste from the clipboard. There is little room. [workshop/workshop]</extracomment>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Wipe</source>
        <extracomment>A button: rub out the whole drawing. There is little room. [workshop/workshop]</extracomment>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Layers</source>
        <extracomment>Before the numbers 1 to 4: how many layers high the area is filled. [workshop/workshop]</extracomment>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Pieces</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [workshop/workshop, cards/choice_list, widgets/look_chooser]</extracomment>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Choices of pieces</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Passende Teile</translation>
    </message>
    <message>
        <source>Pieces apart</source>
        <extracomment>A tick box: draw the solution with gaps between its pieces. [workshop/workshop]</extracomment>
        <translation>Mit Abstand</translation>
    </message>
    <message>
        <source>Previous solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Vorige Lösung</translation>
    </message>
    <message>
        <source>Next solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nächste Lösung</translation>
    </message>
    <message>
        <source>Add to card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Auf die Karte</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>A button: play this task. There is little room. [workshop/workshop]</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>My card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Meine Karte</translation>
    </message>
    <message>
        <source>The card’s name</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Name der Karte</translation>
    </message>
    <message>
        <source>Save card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Draw an area on the squares. Pick what fills it, then play it or put it on a card.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Mal eine Fläche auf die Felder. Wähle passende Teile. Dann spiel los oder mach eine Karte daraus.</translation>
    </message>
    <message>
        <source>Click to take it off the card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Ein Klick nimmt sie von der Karte</translation>
    </message>
    <message>
        <source>Your card has room for six tasks.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Auf deine Karte passen sechs Aufgaben.</translation>
    </message>
    <message>
        <source>The die shows {face}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Der Würfel zeigt {face}.</translation>
    </message>
    <message>
        <source>On display: {display} of each. In the bag: {bag}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>In der Auslage: je {display}. Im Beutel: {bag}.</translation>
    </message>
    <message>
        <source>Your hand is empty.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Deine Hand ist leer.</translation>
    </message>
    <message>
        <source>In your hand: {piece}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>In deiner Hand: {piece}.</translation>
    </message>
    <message>
        <source>It is beside the card.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Es ist neben der Karte.</translation>
    </message>
    <message>
        <source>It is at {squares}.</source>
        <extracomment>{squares} is a list such as &quot;bottom: A1 B1; top: A1&quot;. [table/narration]</extracomment>
        <translation>Es ist hier: {squares}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cubes do not fit.</source>
        <extracomment>For one: “{n} cube does not fit.” [table/narration]</extracomment>
        <translation>
            <numerusform>{n} Würfelchen passt nicht.</numerusform>
            <numerusform>{n} Würfelchen passen nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left to fill: {squares}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Noch zu füllen: {squares}.</translation>
    </message>
    <message>
        <source>The area is full.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Die Fläche ist voll.</translation>
    </message>
    <message>
        <source>On the table: {pieces}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Auf dem Tisch: {pieces}.</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colour of a piece, for screen readers, as in &quot;piece 2, red, 4 cubes&quot;. [table/narration]</extracomment>
        <translation>rot</translation>
    </message>
    <message>
        <source>dark red</source>
        <extracomment>[table/narration]</extracomment>
        <translation>dunkelrot</translation>
    </message>
    <message>
        <source>green</source>
        <extracomment>[table/narration]</extracomment>
        <translation>grün</translation>
    </message>
    <message>
        <source>pale green</source>
        <extracomment>[table/narration]</extracomment>
        <translation>hellgrün</translation>
    </message>
    <message>
        <source>blue</source>
        <extracomment>[table/narration]</extracomment>
        <translation>blau</translation>
    </message>
    <message>
        <source>dark blue</source>
        <extracomment>[table/narration]</extracomment>
        <translation>dunkelblau</translation>
    </message>
    <message>
        <source>yellow</source>
        <extracomment>[table/narration]</extracomment>
        <translation>gelb</translation>
    </message>
    <message>
        <source>pale yellow</source>
        <extracomment>[table/narration]</extracomment>
        <translation>hellgelb</translation>
    </message>
    <message numerus="yes">
        <source>piece {number}, {colour}, {n} cubes</source>
        <extracomment>For one: “piece {number}, {colour}, {n} cube” [table/narration]</extracomment>
        <translation>
            <numerusform>Teil {number}, {colour}, {n} Würfelchen</numerusform>
            <numerusform>Teil {number}, {colour}, {n} Würfelchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Build this task on your card.</source>
        <extracomment>[table/real_station, phone]</extracomment>
        <translation>Bau diese Aufgabe auf deiner Karte.</translation>
    </message>
    <message>
        <source>Race {name}</source>
        <extracomment>A button: build today&apos;s task while a recording of that player builds it too. [building/solver_button]</extracomment>
        <translation>Gegen {name}</translation>
    </message>
    <message>
        <source>Your first run sets the record.</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Dein erster Lauf wird dein Rekord.</translation>
    </message>
    <message>
        <source>You are past the record!</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Du hast den Rekord geknackt!</translation>
    </message>
    <message>
        <source>Go and beat it!</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Knack ihn!</translation>
    </message>
    <message>
        <source>{time} ahead of the record</source>
        <extracomment>{time} is such as &quot;4.5 s&quot;. [building/run_board]</extracomment>
        <translation>{time} vor dem Rekord</translation>
    </message>
    <message>
        <source>{time} behind the record</source>
        <extracomment>{time} is such as &quot;4.5 s&quot;. [building/run_board]</extracomment>
        <translation>{time} hinter dem Rekord</translation>
    </message>
    <message>
        <source>Tasks solved</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Gelöste Aufgaben</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>The best result so far. [building/run_board]</extracomment>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>The build</source>
        <extracomment>The pieces as they are put together, for screen readers. [building/space_view]</extracomment>
        <translation>Der Bau</translation>
    </message>
    <message>
        <source>Drag it to look round.</source>
        <extracomment>[building/space_view]</extracomment>
        <translation>Zieh daran, um ihn zu drehen.</translation>
    </message>
    <message>
        <source>Turn the piece</source>
        <extracomment>[building/turn_pad, phone]</extracomment>
        <translation>Teil drehen</translation>
    </message>
    <message>
        <source>Drag the piece here to tumble it.</source>
        <extracomment>[building/turn_pad]</extracomment>
        <translation>Zieh hier am Teil, um es zu rollen.</translation>
    </message>
    <message>
        <source>“Another way” for {name}</source>
        <extracomment>A tick box: whether this player has the button &quot;Another way&quot; beside the table. [controller/preferences]</extracomment>
        <translation>„Einpassen“ für {name}</translation>
    </message>
    <message>
        <source>This computer cannot speak</source>
        <extracomment>Under &quot;Read aloud to…&quot;: the computer&apos;s speech service is not installed, or is stuck. [buttons/read_aloud_box]</extracomment>
        <translation>Dieser Computer kann nicht sprechen</translation>
    </message>
    <message>
        <source>No voice for this language</source>
        <extracomment>A tick box: the phone speaks the game&apos;s instructions, for a child who cannot read yet. [buttons/read_aloud_box, phone]</extracomment>
        <translation>Keine Stimme für diese Sprache</translation>
    </message>
    <message>
        <source>Read aloud to {name}</source>
        <extracomment>A tick box: the computer&apos;s voice reads the game&apos;s words to this player. [buttons/read_aloud_box]</extracomment>
        <translation>Vorlesen für {name}</translation>
    </message>
    <message>
        <source>Task with {pieces}</source>
        <extracomment>For screen readers. {pieces} is a list of names. [cards/card_grid]</extracomment>
        <translation>Aufgabe mit {pieces}</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A button. [cards/code_box, phone]</extracomment>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Code for a friend:</source>
        <extracomment>[cards/code_box]</extracomment>
        <translation>Code für Freunde:</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>[cards/code_box, phone]</extracomment>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Like the box</source>
        <extracomment>A match by the rules of the board game, where everyone picks a level. [cards/rules_panel]</extracomment>
        <translation>Wie im Brettspiel</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds, as short as can be. [table/phrases, cards/rules_panel, phone]</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>No lucky draws</source>
        <extracomment>A house rule: nobody draws a gem from the bag, so only the places count. [cards/rules_panel]</extracomment>
        <translation>Ohne Ziehen</translation>
    </message>
    <message>
        <source>Nobody draws from the bag, so only the places count.</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>Niemand zieht aus dem Beutel. Nur die Plätze zählen.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Everyone gets cards that suit their own pace, so anyone can win.</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>Alle bekommen Karten für ihr Tempo. So können alle gewinnen.</translation>
    </message>
    <message>
        <source>The stop before it opens this one.</source>
        <extracomment>Stops are places on the journey&apos;s map. [widgets/land_map]</extracomment>
        <translation>Schaff zuerst die Station davor.</translation>
    </message>
    <message>
        <source>Wood</source>
        <extracomment>A look for the table. [widgets/look_chooser]</extracomment>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Strand</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Magic carpet</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Teppich</translation>
    </message>
    <message>
        <source>Starry sky</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Plain</source>
        <extracomment>A look for the pieces: no decoration. [widgets/look_chooser]</extracomment>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Stitches</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>Nähte</translation>
    </message>
    <message>
        <source>Rivets</source>
        <extracomment>A look for the pieces: a rivet in each corner. [widgets/look_chooser]</extracomment>
        <translation>Nieten</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Jewels</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>Juwelen</translation>
    </message>
    <message>
        <source>Tables</source>
        <extracomment>Looks for the table that is played on. [widgets/look_chooser]</extracomment>
        <translation>Tische</translation>
    </message>
    <message>
        <source>Points open these. You never have to pay with gems.</source>
        <extracomment>&quot;These&quot; are new looks for the table and the pieces. [widgets/look_chooser]</extracomment>
        <translation>Punkte schalten sie frei. Deine Edelsteine behältst du.</translation>
    </message>
    <message>
        <source>QR code to join the table</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>QR-Code zum Mitspielen</translation>
    </message>
    <message>
        <source>Or type this into a browser:</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Oder gib das im Browser ein:</translation>
    </message>
    <message>
        <source>Nobody yet? Phones must be on this computer’s Wi-Fi, not a guest one, and the firewall must let the game in.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Noch niemand da? Die Handys müssen im WLAN dieses Computers sein, nicht im Gastnetz. Auch die Firewall muss das Spiel durchlassen.</translation>
    </message>
    <message>
        <source>If a phone asks about “Nearby devices”, or warns you, let it go on.</source>
        <extracomment>&quot;Nearby devices&quot; is Android&apos;s name for a permission. Safari warns that the page is not secure. [people/invitation]</extracomment>
        <translation>Fragt ein Handy nach „Geräte in der Nähe“ oder warnt es, lass es weitermachen.</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same Wi-Fi.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Scanne das mit einem Handy im selben WLAN.</translation>
    </message>
    <message>
        <source>There is no higher rank!</source>
        <extracomment>[people/rank]</extracomment>
        <translation>Höher geht es nicht!</translation>
    </message>
    <message>
        <source>Next rank: {rank}</source>
        <extracomment>[people/rank]</extracomment>
        <translation>Nächster Rang: {rank}</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <extracomment>Take this player away from the table. [people/seat_card]</extracomment>
        <translation>Platz frei machen</translation>
    </message>
    <message>
        <source>Press a pad’s button</source>
        <extracomment>On a free seat: press a gamepad&apos;s button to sit down here. [people/seat_card]</extracomment>
        <translation>Controller drücken</translation>
    </message>
    <message>
        <source>Add a phone</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>Handy dazu</translation>
    </message>
    <message>
        <source>Somebody else instead of {name}</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>Jemand anderes statt {name}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>Dazusetzen</translation>
    </message>
    <message>
        <source>Small child</source>
        <extracomment>A player of about four to seven, who may not read yet. [people/start_chooser, phone]</extracomment>
        <translation>Kleines Kind</translation>
    </message>
    <message>
        <source>Child</source>
        <extracomment>[people/start_chooser, phone]</extracomment>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Grown-up</source>
        <extracomment>[people/start_chooser, phone]</extracomment>
        <translation>Erwachsen</translation>
    </message>
    <message>
        <source>Mean solving time over the days, in seconds</source>
        <extracomment>[widgets/plots]</extracomment>
        <translation>Mittlere Bauzeit pro Tag, in Sekunden</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <extracomment>[alone/practice, table/guest_lobby, view/words]</extracomment>
        <translation>Level {level}</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>For one: “{n} point” [table/guest_tiles, view/words]</extracomment>
        <translation>
            <numerusform>{n} Punkt</numerusform>
            <numerusform>{n} Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tasks</source>
        <extracomment>For one: “{n} task” [view/words]</extracomment>
        <translation>
            <numerusform>{n} Aufgabe</numerusform>
            <numerusform>{n} Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Task {number} of {tasks}</source>
        <extracomment>[alone/duel]</extracomment>
        <translation>Aufgabe {number} von {tasks}</translation>
    </message>
    <message>
        <source>{name} challenges you!</source>
        <extracomment>[alone/challenge_race, view/words, network/challenge_page, phone]</extracomment>
        <translation>{name} fordert dich zum Duell!</translation>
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
        <translation>Person {number}</translation>
    </message>
    <message>
        <source>ruby</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Rubin</translation>
    </message>
    <message>
        <source>sapphire</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Saphir</translation>
    </message>
    <message>
        <source>emerald</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Smaragd</translation>
    </message>
    <message>
        <source>amber</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Bernstein</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <extracomment>The name of the slowest computer rival. The other four are animals too. [view/phrasing, phone]</extracomment>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Warthog</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Warzenschwein</translation>
    </message>
    <message>
        <source>Zebra</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Zebra</translation>
    </message>
    <message>
        <source>Gazelle</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Gazelle</translation>
    </message>
    <message>
        <source>Cheetah</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Gepard</translation>
    </message>
    <message>
        <source>The deck</source>
        <extracomment>The game&apos;s own 144 cards. [view/words]</extracomment>
        <translation>Der Stapel</translation>
    </message>
    <message>
        <source>Endless cards</source>
        <extracomment>[view/words]</extracomment>
        <translation>Endlos-Karten</translation>
    </message>
    <message>
        <source>Five pieces</source>
        <extracomment>A kind of cards, whose tasks have five pieces. [view/words]</extracomment>
        <translation>Fünf Teile</translation>
    </message>
    <message>
        <source>Three layers</source>
        <extracomment>A kind of cards, whose tasks are three layers high. [view/words]</extracomment>
        <translation>Drei Schichten</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <extracomment>[view/words]</extracomment>
        <translation>Klassik-Teile</translation>
    </message>
    <message>
        <source>Spin left</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Spin right</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Tip away</source>
        <extracomment>Roll the piece over, away from the player. [view/words, phone]</extracomment>
        <translation>Nach hinten kippen</translation>
    </message>
    <message>
        <source>Tip towards you</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Nach vorn kippen</translation>
    </message>
    <message>
        <source>Tip left</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Nach links kippen</translation>
    </message>
    <message>
        <source>Tip right</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Nach rechts kippen</translation>
    </message>
    <message>
        <source>Play-off</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Stechen</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <extracomment>[table/seat_words, phone]</extracomment>
        <translation>Runde {number} von {rounds}</translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes</source>
        <extracomment>For one: “{n} minute” [view/words]</extracomment>
        <translation>
            <numerusform>{n} Minute</numerusform>
            <numerusform>{n} Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Most tasks in {n} minutes</source>
        <extracomment>For one: “Most tasks in {n} minute” [table/phrases]</extracomment>
        <translation>
            <numerusform>Meiste Aufgaben in {n} Minute</numerusform>
            <numerusform>Meiste Aufgaben in {n} Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fastest {n} tasks</source>
        <extracomment>For one: “Fastest {n} task” [table/phrases]</extracomment>
        <translation>
            <numerusform>Bestzeit für {n} Aufgabe</numerusform>
            <numerusform>Bestzeit für {n} Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>This is an unofficial fan project. Ubongo 3D Family is a game by Grzegorz Rejchtman, and Ubongo is a trademark of its publisher, KOSMOS. Neither has any part in this program. Its cards, pictures, sounds and words are its own.</source>
        <extracomment>[view/words]</extracomment>
        <translation>Dies ist ein inoffizielles Fanprojekt. Ubongo 3D Family ist ein Spiel von Grzegorz Rejchtman, und Ubongo ist eine Marke des Verlags KOSMOS. Beide sind an diesem Programm nicht beteiligt. Seine Karten, Bilder, Klänge und Texte sind eigens dafür entstanden.</translation>
    </message>
    <message>
        <source>something in it is missing or wrong: {why}</source>
        <extracomment>An error: no capital, no full stop. About a JSON file. {why} is in English, and names the place in the file. [content/codec]</extracomment>
        <translation>etwas darin fehlt oder ist falsch: {why}</translation>
    </message>
    <message>
        <source>{name} cannot name a piece: use letters and digits, with no comma</source>
        <extracomment>An error: no capital, no full stop. [content/codec]</extracomment>
        <translation>ein Teil kann nicht {name} heißen: nimm Buchstaben und Ziffern, ohne Komma</translation>
    </message>
    <message>
        <source>each of the die&apos;s six faces must lead to one task</source>
        <extracomment>An error: no capital, no full stop. [content/codec, puzzle/card]</extracomment>
        <translation>jede der sechs Würfelseiten muss zu einer Aufgabe führen</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>An error: no capital, no full stop. {cause} is another error, such as &quot;it is empty&quot;, in which &quot;it&quot; is this file. [content/text, files/backup_file]</extracomment>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it cannot be read ({why})</source>
        <extracomment>An error: no capital, no full stop. [content/text, files/backup_file]</extracomment>
        <translation>die Datei lässt sich nicht lesen ({why})</translation>
    </message>
    <message>
        <source>this is a picture, not a text file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>das ist ein Bild, keine Textdatei</translation>
    </message>
    <message>
        <source>this is a workbook or an archive: save it as CSV or plain text</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>das ist eine Arbeitsmappe oder ein Archiv: speichere den Inhalt als CSV oder reinen Text</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>das ist keine Textdatei</translation>
    </message>
    <message>
        <source>it is empty</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a file. [content/text]</extracomment>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it is past the limit of {size} KiB</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a file, or pasted text. [content/text]</extracomment>
        <translation>der Inhalt ist größer als die erlaubten {size} KiB</translation>
    </message>
    <message>
        <source>line {line} has a letter that cannot be read: save the file as UTF-8</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>Zeile {line} hat ein Zeichen, das nicht lesbar ist: speichere die Datei als UTF-8</translation>
    </message>
    <message>
        <source>line {line} is not valid JSON ({why})</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>Zeile {line} ist kein gültiges JSON ({why})</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>das JSON ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>a number in it is far too long</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>eine Zahl darin ist viel zu lang</translation>
    </message>
    <message>
        <source>the key {key} is repeated</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>der Schlüssel {key} kommt mehrmals vor</translation>
    </message>
    <message>
        <source>no card has the ID {id}: check each letter</source>
        <extracomment>An error: no capital, no full stop. [cards/card_ids]</extracomment>
        <translation>keine Karte hat die Nummer {id}: prüfe jedes Zeichen</translation>
    </message>
    <message>
        <source>the code is empty</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>der Code ist leer</translation>
    </message>
    <message>
        <source>that is too long to be a task code</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>das ist zu lang für einen Aufgabencode</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [cards/choice_list]</extracomment>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Who has beaten whom, and the last matches</source>
        <extracomment>[people/family_table]</extracomment>
        <translation>Wer wen besiegt hat, und die letzten Partien</translation>
    </message>
    <message>
        <source>a task code never has {letter} in it</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>in einem Aufgabencode kommt {letter} nie vor</translation>
    </message>
    <message>
        <source>this code comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>dieser Code stammt aus einer neueren Version des Spiels</translation>
    </message>
    <message>
        <source>this code has a slip in it: a letter is wrong, missing or one too many</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>im Code ist ein Fehler: ein Zeichen ist falsch, fehlt oder ist zu viel</translation>
    </message>
    <message>
        <source>there is no level {level}: the levels are 1 to 4</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>Level {level} gibt es nicht: die Level gehen von 1 bis 4</translation>
    </message>
    <message>
        <source>there is no strength {strength}: the strengths are 1 to 5</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>Stärke {strength} gibt es nicht: die Stärken gehen von 1 bis 5</translation>
    </message>
    <message>
        <source>only a rival can be made as good as a player</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>nur ein Computergegner kann sich an jemanden anpassen</translation>
    </message>
    <message>
        <source>there is no step {step}: the steps are 1 to 12</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>Stufe {step} gibt es nicht: die Stufen gehen von 1 bis 12</translation>
    </message>
    <message>
        <source>a match needs 2 to 4 seats, not {count}</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>eine Partie braucht 2 bis 4 Plätze, nicht {count}</translation>
    </message>
    <message>
        <source>a match needs 3, 5 or 9 rounds, some sand, and the youngest at the table</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>eine Partie braucht 3, 5 oder 9 Runden, etwas Sand und die jüngste Person am Tisch</translation>
    </message>
    <message>
        <source>nobody solved in {count} play-offs: these rivals need more than {seconds} s of sand</source>
        <extracomment>An error: no capital, no full stop. [play/report]</extracomment>
        <translation>in {count} Stechen wurde niemand fertig: diese Gegner brauchen mehr als {seconds} s Sand</translation>
    </message>
    <message>
        <source>the area has no squares</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space, files/area_file]</extracomment>
        <translation>die Fläche hat keine Felder</translation>
    </message>
    <message>
        <source>the area is {width} x {depth} squares, past the limit of {most} x {most}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space]</extracomment>
        <translation>die Fläche hat {width} x {depth} Felder, erlaubt sind höchstens {most} x {most}</translation>
    </message>
    <message>
        <source>{layers} layers are past the limit: use 1 to {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many layers (5)&quot;. [puzzle/space]</extracomment>
        <translation>diese Zahl an Schichten geht nicht ({layers}): nimm 1 bis {most}</translation>
    </message>
    <message>
        <source>{cubes} cubes to fill are past the limit of {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many cubes (34)&quot;. [puzzle/space]</extracomment>
        <translation>zu viele Würfelchen zu füllen ({cubes}): erlaubt sind höchstens {most}</translation>
    </message>
    <message>
        <source>the pieces&apos; cubes ({cubes}) do not match the cubes to fill ({room})</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>die Würfelchen der Teile ({cubes}) passen nicht zum freien Platz ({room})</translation>
    </message>
    <message>
        <source>Layer</source>
        <extracomment>Before the numbers 1 to 8: which layer of a figure is being drawn. There is little room. [workshop/workshop]</extracomment>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>unknown set {name}: use family, classic, soma or the path of a file</source>
        <extracomment>An error: no capital, no full stop. The words family, classic and soma are typed, so they stay in English. [content/box]</extracomment>
        <translation>unbekanntes Set {name}: nimm family, classic, soma oder den Pfad einer Datei</translation>
    </message>
    <message>
        <source>the tasks of a card must share one area</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>alle Aufgaben einer Karte müssen dieselbe Fläche haben</translation>
    </message>
    <message>
        <source>a card holds one to six tasks</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>auf eine Karte gehören eine bis sechs Aufgaben</translation>
    </message>
    <message>
        <source>{mark} cannot stand in a drawing: use # for a square and . for none</source>
        <extracomment>An error: no capital, no full stop. [puzzle/drawing]</extracomment>
        <translation>{mark} darf nicht in einer Zeichnung stehen: nimm # für ein Feld und . für keins</translation>
    </message>
    <message>
        <source>piece {name} has the unknown colour {colour}: use red, green, blue or yellow</source>
        <extracomment>An error: no capital, no full stop. The four colours are typed in a file, so they stay in English. [puzzle/pieces]</extracomment>
        <translation>Teil {name} hat die unbekannte Farbe {colour}: nimm red, green, blue oder yellow</translation>
    </message>
    <message>
        <source>piece {name} has no cubes</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>Teil {name} hat keine Würfelchen</translation>
    </message>
    <message>
        <source>piece {name} is past the limit of {most} cubes</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>Teil {name} hat mehr als die erlaubten {most} Würfelchen</translation>
    </message>
    <message>
        <source>piece {name} is in several parts: join its cubes face to face</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>Teil {name} hängt nicht zusammen: verbinde seine Würfelchen Seite an Seite</translation>
    </message>
    <message>
        <source>the set has no pieces</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>das Set hat keine Teile</translation>
    </message>
    <message>
        <source>unknown piece {name}: the set has {known}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>unbekanntes Teil {name}: im Set gibt es {known}</translation>
    </message>
    <message>
        <source>{count} pieces are past the limit of {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many pieces (17)&quot;. [puzzle/pieces]</extracomment>
        <translation>zu viele Teile ({count}): erlaubt sind höchstens {most}</translation>
    </message>
    <message>
        <source>the piece name {name} is repeated</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>der Teilname {name} kommt mehrmals vor</translation>
    </message>
    <message>
        <source>the figure’s layers ({drawn}) do not match the layers asked for ({layers})</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space]</extracomment>
        <translation>die Schichten der Figur ({drawn}) passen nicht zu den verlangten ({layers})</translation>
    </message>
    <message>
        <source>the search would pass the limit of 1 GiB of memory: try fewer pieces or squares</source>
        <extracomment>An error: no capital, no full stop. [solver/budget]</extracomment>
        <translation>die Suche bräuchte mehr als 1 GiB Speicher: nimm weniger Teile oder Felder</translation>
    </message>
    <message>
        <source>the table cannot listen on {address}: {why}</source>
        <extracomment>An error: no capital, no full stop. [network/addresses]</extracomment>
        <translation>der Tisch lässt sich unter {address} nicht öffnen: {why}</translation>
    </message>
    <message>
        <source>Something went wrong, and it is not your fault. You can go on playing.</source>
        <extracomment>[startup/crashes]</extracomment>
        <translation>Etwas ist schiefgegangen, aber du kannst nichts dafür. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <extracomment>[startup/crashes]</extracomment>
        <translation>Genaueres steht in {file}.</translation>
    </message>
    <message>
        <source>The game needs OpenGL 3.2, and this computer does not offer it, not even in software. Update the graphics driver.</source>
        <extracomment>[startup/opengl]</extracomment>
        <translation>Das Spiel braucht OpenGL 3.2. Dieser Computer bietet es nicht an, auch nicht per Software. Aktualisiere den Grafiktreiber.</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu: {command}</source>
        <extracomment>[startup/opengl]</extracomment>
        <translation>Unter Debian oder Ubuntu: {command}</translation>
    </message>
    <message>
        <source>line {line}: {mark} is neither a square (# x o 1) nor a gap (. - _ 0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_file, files/figure_file]</extracomment>
        <translation>Zeile {line}: {mark} ist weder ein Feld (# x o 1) noch eine Lücke (. - _ 0)</translation>
    </message>
    <message>
        <source>line {line} holds several rows, so the lines may be layers: draw only the bottom layer, with one row in each line</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>Zeile {line} enthält mehrere Reihen, also könnten die Zeilen Schichten sein: zeichne nur die unterste Schicht, mit einer Reihe pro Zeile</translation>
    </message>
    <message>
        <source>line {line} is empty: remove it, or write . in it for a row with no squares</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/area_file]</extracomment>
        <translation>Zeile {line} ist leer: lösche sie oder schreib . hinein für eine Reihe ohne Felder</translation>
    </message>
    <message>
        <source>line {line}: the cell {cell} holds more than one mark</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>Zeile {line}: in der Zelle {cell} steht mehr als ein Zeichen</translation>
    </message>
    <message>
        <source>line {line} is indented unlike the others: start it with . if that is a gap</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/area_file, files/figure_file]</extracomment>
        <translation>Zeile {line} ist anders eingerückt als die übrigen: beginne sie mit . für eine Lücke</translation>
    </message>
    <message>
        <source>line {line}: the spaces may be gaps or only part the squares: write . for a gap, or no spaces</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>Zeile {line}: die Leerzeichen können Lücken sein oder nur Felder trennen: schreib . für eine Lücke oder lass sie weg</translation>
    </message>
    <message>
        <source>line {line}: {mark} may be a square or a gap here: write . for a gap</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>Zeile {line}: {mark} kann hier ein Feld oder eine Lücke sein: schreib . für eine Lücke</translation>
    </message>
    <message>
        <source>line {line} may be a title or a row: remove it, or draw it like the rest</source>
        <extracomment>An error: no capital, no full stop. [files/area_lines]</extracomment>
        <translation>Zeile {line} kann ein Titel oder eine Reihe sein: lösche sie oder zeichne sie wie die anderen</translation>
    </message>
    <message>
        <source>line {line}: {text} is not a pair of whole numbers like (2,0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>Zeile {line}: {text} ist kein Paar ganzer Zahlen wie (2,0)</translation>
    </message>
    <message>
        <source>line {line}: the square {pair} is listed twice</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>Zeile {line}: das Feld {pair} kommt doppelt vor</translation>
    </message>
    <message>
        <source>line {line} may list squares or rows: write squares in round brackets, like (1,0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>Zeile {line} kann Felder oder Reihen meinen: schreib Felder in runde Klammern, etwa (1,0)</translation>
    </message>
    <message>
        <source>this backup comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>diese Sicherung stammt aus einer neueren Version des Spiels</translation>
    </message>
    <message>
        <source>the game is using this file: pick another</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>das Spiel benutzt diese Datei gerade: wähle eine andere</translation>
    </message>
    <message>
        <source>this is not a backup of the game</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>das ist keine Sicherung des Spiels</translation>
    </message>
    <message>
        <source>your results are from a later version of the game: use that one</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>deine Ergebnisse stammen aus einer neueren Version des Spiels: nimm diese Version</translation>
    </message>
    <message>
        <source>another program is using your results: close it, and try again</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>ein anderes Programm benutzt deine Ergebnisse: schließ es und versuch es noch mal</translation>
    </message>
    <message>
        <source>nothing can be saved just now, so nothing was changed</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>gerade lässt sich nichts speichern, darum wurde nichts geändert</translation>
    </message>
    <message>
        <source>this card comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/card_file]</extracomment>
        <translation>diese Karte stammt aus einer neueren Version des Spiels</translation>
    </message>
    <message>
        <source>this challenge comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>dieses Duell stammt aus einer neueren Version des Spiels</translation>
    </message>
    <message>
        <source>this challenge was cut short or changed on its way: ask for it again</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>dieses Duell wurde unterwegs gekürzt oder verändert: lass es dir noch einmal schicken</translation>
    </message>
    <message>
        <source>there is no challenge in it</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>darin ist kein Duell</translation>
    </message>
    <message>
        <source>line {line}: to part two layers, give + a line of its own</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>Zeile {line}: um zwei Schichten zu trennen, gib + eine eigene Zeile</translation>
    </message>
    <message>
        <source>line {line} is empty: remove it, or write + in it to part two layers</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>Zeile {line} ist leer: entferne sie, oder schreibe + hinein, um zwei Schichten zu trennen</translation>
    </message>
    <message>
        <source>layer {number} is empty: draw it, or remove a +</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>Schicht {number} ist leer: zeichne sie, oder entferne ein +</translation>
    </message>
    <message>
        <source>line {line} has a tab, whose width is unknown: write . for a gap</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/figure_file]</extracomment>
        <translation>Zeile {line} hat einen Tabulator von unbekannter Breite: schreibe . für eine Lücke</translation>
    </message>
    <message>
        <source>line {line}: {mark} is a fixed piece, which the game does not take: write o for a cube</source>
        <extracomment>An error: no capital, no full stop. [files/figure_file]</extracomment>
        <translation>Zeile {line}: {mark} legt ein Teil fest, was das Spiel nicht kann: schreibe o für ein Würfelchen</translation>
    </message>
    <message>
        <source>it has only comments, which # starts: write o for a cube</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a .soma file. The signs # and o are typed. [files/figure_file]</extracomment>
        <translation>sie hat nur Kommentare, die mit # beginnen: schreibe o für ein Würfelchen</translation>
    </message>
    <message>
        <source>there is no reply in that: one begins with UBONGO-REPLY</source>
        <extracomment>An error: no capital, no full stop. UBONGO-REPLY stays as it is. [files/reply_text]</extracomment>
        <translation>darin ist keine Antwort: sie beginnt mit UBONGO-REPLY</translation>
    </message>
    <message>
        <source>that is too long to be a reply: copy only the one message</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>das ist zu lang für eine Antwort: kopiere nur die eine Nachricht</translation>
    </message>
    <message>
        <source>this reply was cut short or changed on its way: copy the whole message again</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>diese Antwort wurde unterwegs gekürzt oder verändert: kopiere die ganze Nachricht noch einmal</translation>
    </message>
    <message>
        <source>this reply comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>diese Antwort stammt aus einer neueren Version des Spiels</translation>
    </message>
    <message>
        <source>this reply is to a challenge that was not made here: paste it where that was made</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>diese Antwort gehört zu einem Duell, das nicht von hier stammt: füge sie dort ein, wo es entstand</translation>
    </message>
    <message>
        <source>this reply has a move that the rules do not allow</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>diese Antwort enthält einen Zug, den die Regeln nicht erlauben</translation>
    </message>
    <message>
        <source>{file} is a folder</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>{file} ist ein Ordner</translation>
    </message>
    <message>
        <source>{file} is there already: pick another name, or add --force</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>{file} gibt es schon: wähle einen anderen Namen oder ergänze --force</translation>
    </message>
    <message>
        <source>{file} cannot be written ({why})</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>{file} lässt sich nicht schreiben ({why})</translation>
    </message>
    <message>
        <source>the moves of a build cannot be read: {why}</source>
        <extracomment>An error: no capital, no full stop. [storage/moves]</extracomment>
        <translation>die Züge eines Baus lassen sich nicht lesen: {why}</translation>
    </message>
    <message>
        <source>there is no daily task for {game}</source>
        <extracomment>An error: no capital, no full stop. [records/family]</extracomment>
        <translation>für {game} gibt es keine Tagesaufgabe</translation>
    </message>
    <message>
        <source>a kept game cannot be read: {why}</source>
        <extracomment>An error: no capital, no full stop. [storage/columns]</extracomment>
        <translation>ein Spielstand lässt sich nicht lesen: {why}</translation>
    </message>
    <message>
        <source>This computer is not on a network. Connect it to the phones’ Wi-Fi.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Dieser Computer ist in keinem Netz. Verbinde ihn mit dem WLAN der Handys.</translation>
    </message>
    <message>
        <source>the drawing is past the limit of {most} marks</source>
        <extracomment>An error: no capital, no full stop. [puzzle/drawing]</extracomment>
        <translation>die Zeichnung überschreitet die Grenze von {most} Zeichen</translation>
    </message>
    <message>
        <source>this game is being played in another window: leave it there first</source>
        <extracomment>An error: no capital, no full stop. [storage/store]</extracomment>
        <translation>dieses Spiel läuft in einem anderen Fenster: verlass es zuerst dort</translation>
    </message>
    <message>
        <source>this game is over: it was ended in another window</source>
        <extracomment>An error: no capital, no full stop. [storage/store]</extracomment>
        <translation>dieses Spiel ist vorbei: es wurde in einem anderen Fenster beendet</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>[phone]</extracomment>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Change your picture</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>Dein Bild ändern</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <extracomment>[phone]</extracomment>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>Try the controls</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>Steuerung testen</translation>
    </message>
    <message numerus="yes">
        <source>{n} tasks. Can you build faster?</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>{n} Aufgabe. Baust du schneller?</numerusform>
            <numerusform>{n} Aufgaben. Baust du schneller?</numerusform>
        </translation>
    </message>
    <message>
        <source>Somebody else’s turn</source>
        <extracomment>In a challenge&apos;s menu: start it afresh, for another person. [phone]</extracomment>
        <translation>Jemand anderes ist dran</translation>
    </message>
    <message>
        <source>Copy this into a message. {name} pastes it into the game, and sees both builds.</source>
        <extracomment>[phone]</extracomment>
        <translation>Kopiere das in eine Nachricht. {name} fügt sie ins Spiel ein und sieht beide Bauten.</translation>
    </message>
    <message>
        <source>This browser will not copy it for you. Select all of the text, and copy it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Dieser Browser kopiert es nicht für dich. Markiere den ganzen Text und kopiere ihn.</translation>
    </message>
    <message>
        <source>Share…</source>
        <extracomment>A button: opens the phone&apos;s list of apps that can send a message. [phone]</extracomment>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>Your reply</source>
        <extracomment>[phone]</extracomment>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Send a reply</source>
        <extracomment>[phone]</extracomment>
        <translation>Antwort senden</translation>
    </message>
    <message>
        <source>Build on the screen</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Am Bildschirm bauen</translation>
    </message>
    <message>
        <source>No link to the computer. Keep building!</source>
        <extracomment>[phone]</extracomment>
        <translation>Keine Verbindung zum Computer. Bau weiter!</translation>
    </message>
    <message>
        <source>Looking for the computer…</source>
        <extracomment>[phone]</extracomment>
        <translation>Ich suche den Computer…</translation>
    </message>
    <message>
        <source>Drag it onto its see-through twin on the card.</source>
        <extracomment>[phone]</extracomment>
        <translation>Zieh es auf sein Geisterbild auf der Karte.</translation>
    </message>
    <message>
        <source>Take out the piece with the golden edge.</source>
        <extracomment>[phone]</extracomment>
        <translation>Nimm das Teil mit dem goldenen Rand heraus.</translation>
    </message>
    <message>
        <source>Well built! That is all there is to it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Gut gebaut! Jetzt kannst du es.</translation>
    </message>
    <message>
        <source>The other piece is in the way. Drag it off the card, or undo.</source>
        <extracomment>[phone]</extracomment>
        <translation>Das andere Teil ist im Weg. Zieh es von der Karte oder drück „Rückgängig“.</translation>
    </message>
    <message>
        <source>Drag a piece onto the light area.</source>
        <extracomment>[phone]</extracomment>
        <translation>Zieh ein Teil auf die helle Fläche.</translation>
    </message>
    <message>
        <source>To turn the piece, drag its picture or click the arrows round it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Zieh an seinem Bild oder klick auf die Pfeile, um das Teil zu drehen.</translation>
    </message>
    <message>
        <source>To turn the piece, swipe over its picture.</source>
        <extracomment>[phone]</extracomment>
        <translation>Wisch über sein Bild, um das Teil zu drehen.</translation>
    </message>
    <message>
        <source>Now fill the rest, two layers high.</source>
        <extracomment>[phone]</extracomment>
        <translation>Fülle jetzt den Rest, zwei Schichten hoch.</translation>
    </message>
    <message>
        <source>“Another way” turns the piece so that it fits on that square.</source>
        <extracomment>[phone]</extracomment>
        <translation>„Einpassen“ dreht das Teil so, dass es auf das Feld passt.</translation>
    </message>
    <message>
        <source>The computer does not answer</source>
        <extracomment>[phone]</extracomment>
        <translation>Der Computer antwortet nicht</translation>
    </message>
    <message>
        <source>Are you on the same Wi-Fi?</source>
        <extracomment>[phone]</extracomment>
        <translation>Bist du im selben WLAN?</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: take the seat back from another tab of the browser. [phone]</extracomment>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>The game is open somewhere else</source>
        <extracomment>[phone]</extracomment>
        <translation>Das Spiel ist woanders offen</translation>
    </message>
    <message>
        <source>Only the newest page plays.</source>
        <extracomment>[phone]</extracomment>
        <translation>Nur die neueste Seite spielt mit.</translation>
    </message>
    <message>
        <source>The computer does not answer. Are you on the same Wi-Fi?</source>
        <extracomment>[phone]</extracomment>
        <translation>Der Computer antwortet nicht. Bist du im selben WLAN?</translation>
    </message>
    <message>
        <source>Too many tries. Wait a minute, and try again.</source>
        <extracomment>[phone]</extracomment>
        <translation>Zu viele Versuche. Warte eine Minute und probier es noch mal.</translation>
    </message>
    <message>
        <source>That is not the code. Look at the computer’s screen.</source>
        <extracomment>[phone]</extracomment>
        <translation>Der Code stimmt nicht. Schau auf den Computerbildschirm.</translation>
    </message>
    <message>
        <source>You were away for a while, so your seat was freed.</source>
        <extracomment>[phone]</extracomment>
        <translation>Du warst eine Weile weg, darum wurde dein Platz frei.</translation>
    </message>
    <message>
        <source>Your seat has moved to another phone.</source>
        <extracomment>[phone]</extracomment>
        <translation>Dein Platz ist jetzt auf einem anderen Handy.</translation>
    </message>
    <message>
        <source>That table has closed.</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>Dieser Tisch ist geschlossen.</translation>
    </message>
    <message>
        <source>You have no seat at this table any more.</source>
        <extracomment>[phone]</extracomment>
        <translation>Du hast an diesem Tisch keinen Platz mehr.</translation>
    </message>
    <message>
        <source>The match has begun.</source>
        <extracomment>[phone]</extracomment>
        <translation>Die Partie läuft schon.</translation>
    </message>
    <message>
        <source>All the seats are taken.</source>
        <extracomment>[phone]</extracomment>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>The code on the computer’s screen</source>
        <extracomment>[phone]</extracomment>
        <translation>Der Code vom Computerbildschirm</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button: take a seat at the table. [phone]</extracomment>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Which one are you?</source>
        <extracomment>[phone]</extracomment>
        <translation>Wer davon bist du?</translation>
    </message>
    <message>
        <source>Are you {name}?</source>
        <extracomment>[phone]</extracomment>
        <translation>Bist du {name}?</translation>
    </message>
    <message>
        <source>Yes, that is me</source>
        <extracomment>[phone]</extracomment>
        <translation>Ja, das bin ich</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <extracomment>[phone]</extracomment>
        <translation>Gib zuerst den Code ein.</translation>
    </message>
    <message>
        <source>Even race: the game picks tasks to suit each player, so levels do not count.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Faires Rennen: Alle bekommen passende Aufgaben, das Level zählt nicht.</translation>
    </message>
    <message>
        <source>Fill the shape before the sand runs out!</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Fülle die Form, bevor der Sand durch ist!</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {n} more players…</source>
        <extracomment>For one: “Waiting for {n} more player…” [table/guest_lobby]</extracomment>
        <translation>
            <numerusform>Es fehlt noch {n} Person…</numerusform>
            <numerusform>Es fehlen noch {n} Personen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: take back &quot;Ready&quot;. [table/guest_lobby]</extracomment>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Is the game still open on the computer, and are you on the same Wi-Fi? This page keeps trying.</source>
        <extracomment>[phone]</extracomment>
        <translation>Läuft das Spiel noch am Computer, und bist du im selben WLAN? Diese Seite versucht es weiter.</translation>
    </message>
    <message>
        <source>It does not know yet that you are leaving. This page keeps trying.</source>
        <extracomment>[phone]</extracomment>
        <translation>Er weiß noch nicht, dass du gehst. Diese Seite versucht es weiter.</translation>
    </message>
    <message>
        <source>The match is saved for later</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Die Partie ist für später gespeichert</translation>
    </message>
    <message>
        <source>When it goes on at the computer, this page finds your seat again.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Wenn sie am Computer weitergeht, findet diese Seite deinen Platz wieder.</translation>
    </message>
    <message>
        <source>The game was ended at the computer.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Das Spiel wurde am Computer beendet.</translation>
    </message>
    <message>
        <source>Join a new table</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>An einen neuen Tisch</translation>
    </message>
    <message>
        <source>The match went on without you</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Die Partie ging ohne dich weiter</translation>
    </message>
    <message>
        <source>Your seat and your gems are kept.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Dein Platz und deine Edelsteine bleiben dir.</translation>
    </message>
    <message>
        <source>I am back</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Bin wieder da</translation>
    </message>
    <message>
        <source>Every piece fits, but the computer does not know yet.</source>
        <extracomment>[phone]</extracomment>
        <translation>Alle Teile passen, aber der Computer weiß es noch nicht.</translation>
    </message>
    <message>
        <source>{name} calls “Ubongo!”</source>
        <extracomment>Another player has just solved their task. [table/guest_match, phone]</extracomment>
        <translation>{name} ruft „Ubongo!“</translation>
    </message>
    <message>
        <source>A tie between {names}!</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Gleichstand: {names}!</translation>
    </message>
    <message>
        <source>Even race: quicker players get harder tasks, and may have to wait.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Faires Rennen: Schnellere bekommen schwerere Aufgaben und warten manchmal.</translation>
    </message>
    <message>
        <source>You are watching the play-off</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Du schaust beim Stechen zu</translation>
    </message>
    <message>
        <source>The others are still building</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Die anderen bauen noch</translation>
    </message>
    <message>
        <source>Look at the big screen!</source>
        <extracomment>The big screen is the computer&apos;s, which is about to show the result. [table/guest_match]</extracomment>
        <translation>Schau auf den großen Bildschirm!</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>[phone]</extracomment>
        <translation>Neuer Versuch</translation>
    </message>
    <message numerus="yes">
        <source>or wait {n} seconds</source>
        <extracomment>Under the button &quot;Go on without…&quot;: the match does that by itself after this time. For one: “or wait {n} second” [table/guest_lobby]</extracomment>
        <translation>
            <numerusform>oder warte {n} Sekunde</numerusform>
            <numerusform>oder warte {n} Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Piece by piece</source>
        <extracomment>[phone]</extracomment>
        <translation>Teil für Teil</translation>
    </message>
    <message>
        <source>Next piece</source>
        <extracomment>[phone]</extracomment>
        <translation>Nächstes Teil</translation>
    </message>
    <message>
        <source>Pull it apart</source>
        <extracomment>[phone]</extracomment>
        <translation>Zerlegen</translation>
    </message>
    <message>
        <source>The match goes on</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Die Partie geht weiter</translation>
    </message>
    <message>
        <source>Your card is as you left it.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Dein Bau steht noch.</translation>
    </message>
    <message>
        <source>The sand stands still until the match goes on.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Der Sand steht still, bis die Partie weitergeht.</translation>
    </message>
    <message>
        <source>The others have a head start</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Die anderen haben Vorsprung</translation>
    </message>
    <message numerus="yes">
        <source>Your card turns up in {n} seconds.</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>Deine Karte kommt in {n} Sekunde.</numerusform>
            <numerusform>Deine Karte kommt in {n} Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The others dropped out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Die anderen sind aus dem Stechen ausgestiegen.</translation>
    </message>
    <message>
        <source>Well built, everyone.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Ihr habt alle toll gebaut.</translation>
    </message>
    <message>
        <source>See the last round</source>
        <extracomment>[table/guest_match, phone]</extracomment>
        <translation>Letzte Runde ansehen</translation>
    </message>
    <message>
        <source>This is a race in Ubongo, and it cannot run in a preview. Open the file in a browser on a computer, or in Chrome on Android. For an iPhone or iPad, ask the sender to put it on the web and send the link.</source>
        <extracomment>Shown where a challenge&apos;s file is only previewed, as on an iPhone. [network/challenge_page]</extracomment>
        <translation>Das ist ein Ubongo-Duell, und in einer Vorschau läuft es nicht. Öffne die Datei in einem Browser am Computer oder in Chrome auf Android. Für ein iPhone oder iPad bitte den Absender, sie ins Web zu stellen und den Link zu schicken.</translation>
    </message>
    <message>
        <source>This file was cut short on its way. Ask for it again.</source>
        <extracomment>[network/challenge_page]</extracomment>
        <translation>Diese Datei ist nicht ganz angekommen. Lass sie dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>That is the sender’s name. Type one that tells you apart.</source>
        <extracomment>[phone]</extracomment>
        <translation>So heißt der Absender. Gib einen Namen ein, der euch unterscheidet.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <extracomment>[phone]</extracomment>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>{round} · Practice</source>
        <extracomment>[phone]</extracomment>
        <translation>{round} · Training</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds won</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>{n} Runde gewonnen</numerusform>
            <numerusform>{n} Runden gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>[phone]</extracomment>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Only your first race counts, and your reply has that one.</source>
        <extracomment>[phone]</extracomment>
        <translation>Nur dein erstes Duell zählt, und das steht in deiner Antwort.</translation>
    </message>
    <message>
        <source>Race again</source>
        <extracomment>[phone]</extracomment>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>You were on the right way.</source>
        <extracomment>[phone]</extracomment>
        <translation>Du warst auf dem richtigen Weg.</translation>
    </message>
    <message>
        <source>Your solve in round {number} reached the computer too late.</source>
        <extracomment>[phone]</extracomment>
        <translation>Deine Lösung aus Runde {number} kam zu spät beim Computer an.</translation>
    </message>
    <message>
        <source>No link to the computer. Your time is kept.</source>
        <extracomment>[phone]</extracomment>
        <translation>Keine Verbindung zum Computer. Deine Zeit ist notiert.</translation>
    </message>
    <message>
        <source>{name} has a seat at the computer. Choose “Phone” for it there.</source>
        <extracomment>[phone]</extracomment>
        <translation>{name} hat einen Platz am Computer. Wähle dort „Handy“ dafür.</translation>
    </message>
    <message>
        <source>That seat is open on another phone. If it is yours, close the game there.</source>
        <extracomment>[phone]</extracomment>
        <translation>Dieser Platz ist auf einem anderen Handy offen. Ist es deiner, schließe dort das Spiel.</translation>
    </message>
    <message>
        <source>Is your seat open on another phone? Close the game there, and your picture shows here.</source>
        <extracomment>[phone]</extracomment>
        <translation>Ist dein Platz auf einem anderen Handy offen? Schließe dort das Spiel, dann erscheint hier dein Bild.</translation>
    </message>
    <message>
        <source>You can join when the next match is set up at the computer.</source>
        <extracomment>[phone]</extracomment>
        <translation>Du kannst mitmachen, wenn am Computer die nächste Partie vorbereitet wird.</translation>
    </message>
    <message>
        <source>This table has no other match.</source>
        <extracomment>[phone]</extracomment>
        <translation>An diesem Tisch gibt es keine weitere Partie.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <extracomment>[phone]</extracomment>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>None of these</source>
        <extracomment>A button, under the pictures of players. [phone]</extracomment>
        <translation>Niemand davon</translation>
    </message>
    <message>
        <source>No, I am somebody else</source>
        <extracomment>[phone]</extracomment>
        <translation>Nein, ich bin jemand anderes</translation>
    </message>
    <message>
        <source>Somebody with that name and this picture plays here already.</source>
        <extracomment>[phone]</extracomment>
        <translation>Jemand mit diesem Namen und diesem Bild spielt hier schon.</translation>
    </message>
    <message>
        <source>Just practice: it does not count.</source>
        <extracomment>[phone]</extracomment>
        <translation>Nur zum Üben: Es zählt nicht.</translation>
    </message>
    <message>
        <source>The game needs WebGL 2. Update the browser, try another one, or play at the computer.</source>
        <extracomment>[phone]</extracomment>
        <translation>Das Spiel braucht WebGL 2. Aktualisiere den Browser, nimm einen anderen oder spiel am Computer.</translation>
    </message>
    <message>
        <source>This browser cannot draw in 3D</source>
        <extracomment>[phone]</extracomment>
        <translation>Dieser Browser kann kein 3D</translation>
    </message>
    <message>
        <source>The die shows {number}.</source>
        <extracomment>[phone]</extracomment>
        <translation>Der Würfel zeigt {number}.</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <extracomment>Read aloud for one of the pictures that a player can choose. [phone]</extracomment>
        <translation>Bild {number}</translation>
    </message>
    <message>
        <source>Colour {number}</source>
        <extracomment>[phone]</extracomment>
        <translation>Farbe {number}</translation>
    </message>
    <message>
        <source>Level (1 is easiest)</source>
        <extracomment>[phone]</extracomment>
        <translation>Level (1 ist am leichtesten)</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again. Esc puts it back.</source>
        <extracomment>[phone]</extracomment>
        <translation>Zieh ein Teil, oder klick zum Nehmen und Ablegen. Esc legt es zurück.</translation>
    </message>
    <message>
        <source>Drag its picture, roll the wheel, or press Q, W, E, A, S or D.</source>
        <extracomment>[phone]</extracomment>
        <translation>Zieh an seinem Bild, dreh am Mausrad oder drück Q, W, E, A, S oder D.</translation>
    </message>
    <message>
        <source>Press F to see each way that the piece fits on a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>Drück F, um jede Lage zu sehen, in der das Teil auf ein Feld passt.</translation>
    </message>
    <message>
        <source>Drag the bare table, or hold Shift and press the arrows. R resets the view.</source>
        <extracomment>[phone]</extracomment>
        <translation>Zieh am leeren Tisch oder drück Umschalt und die Pfeile. R setzt die Ansicht zurück.</translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, and Enter drops it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Ziffer oder Leertaste nimmt ein Teil, die Pfeile bewegen es, Enter legt es ab.</translation>
    </message>
    <message>
        <source>Drag a piece, or tap it and then tap a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>Zieh ein Teil, oder tippe darauf und dann auf ein Feld.</translation>
    </message>
    <message>
        <source>Swipe over its picture, or tap the arrows.</source>
        <extracomment>[phone]</extracomment>
        <translation>Wisch über sein Bild oder tippe auf die Pfeile.</translation>
    </message>
    <message>
        <source>Tap it to see each way that the piece fits on a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tippe darauf, um jede Lage zu sehen, in der das Teil auf ein Feld passt.</translation>
    </message>
    <message>
        <source>Drag the bare table.</source>
        <extracomment>[phone]</extracomment>
        <translation>Zieh am leeren Tisch.</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A tick box: the phone speaks the game&apos;s instructions, for a child who cannot read yet. [phone]</extracomment>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Keep building</source>
        <extracomment>[alone/lone_table, table/guest_match, table/guest_team, match/round_end, phone]</extracomment>
        <translation>Weiterbauen</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>[phone]</extracomment>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>[phone]</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Put it down</source>
        <extracomment>A small button, for the piece in hand: onto the card, or back among the waiting pieces. [phone]</extracomment>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A small button, for the piece in hand: onto the card, or back among the waiting pieces. [phone]</extracomment>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Pieces in: {number} of {count}</source>
        <extracomment>Read aloud: how many pieces the other player has on their card. [phone]</extracomment>
        <translation>Gelegte Teile: {number} von {count}</translation>
    </message>
</context>
</TS>
