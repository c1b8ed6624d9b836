<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Ubongo</name>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with a game that was kept for later. [controller/resuming, controller/saved_games, alone/solo, screens/home]</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>[controller/backup, challenge/arrivals, challenge/sending, controller/export, controller/long_lists, controller/resuming, match/round_end, match/setup, screens/screen, phone]</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Now a race!</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Place à la course&#xa0;!</translation>
    </message>
    <message>
        <source>Fill the area before the sand runs out. Be faster than the Tortoise, and you win a sapphire.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Remplis la zone avant la fin du sablier. Va plus vite que la Tortue, et tu gagnes un saphir.</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <extracomment>[alone/learning, journey/stop, table/guest_team, match/race, match/team]</extracomment>
        <translation>Retourner le sablier</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: leave this game. [alone/learning, challenge/racing, table/guest_lobby, table/table, phone]</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <extracomment>[alone/first_race, alone/tutorial, screens/doors, screens/home]</extracomment>
        <translation>Apprendre à jouer</translation>
    </message>
    <message>
        <source>Second chance</source>
        <extracomment>[alone/learning, table/guest_match, table/seat_words]</extracomment>
        <translation>Deuxième chance</translation>
    </message>
    <message>
        <source>When nobody solves their task, the hourglass is turned again.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Si personne ne réussit son défi, on retourne le sablier.</translation>
    </message>
    <message>
        <source>The journey</source>
        <extracomment>[alone/learning, screens/home]</extracomment>
        <translation>Le voyage</translation>
    </message>
    <message>
        <source>Play a match</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Faire une partie</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A button: go to the game&apos;s first screen. [alone/learning, alone/progress, alone/solo, controller/backup, challenge/duel, challenge/racing, challenge/setting, match/match]</extracomment>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>You took {time}.</source>
        <extracomment>{time} is such as &quot;41.5 s&quot;. [alone/learning, alone/practice]</extracomment>
        <translation>Tu as mis {time}.</translation>
    </message>
    <message>
        <source>In a match, the most points after nine rounds win.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Dans une partie, qui a le plus de points après neuf manches gagne.</translation>
    </message>
    <message>
        <source>You beat the Tortoise!</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Tu as battu la Tortue&#xa0;!</translation>
    </message>
    <message>
        <source>the pieces {pieces} cannot fill that area</source>
        <extracomment>An error: no capital, no full stop. [alone/gallery]</extracomment>
        <translation>les pièces {pieces} ne peuvent pas remplir cette zone</translation>
    </message>
    <message>
        <source>Easy cards</source>
        <extracomment>A kind of cards: the easiest of all, with two or three pieces. [alone/gallery, workshop/printing]</extracomment>
        <translation>Cartes faciles</translation>
    </message>
    <message>
        <source>My cards</source>
        <extracomment>A kind of cards: the easiest of all, with two or three pieces. [alone/gallery, match/setup, workshop/printing, workshop/workshop]</extracomment>
        <translation>Mes cartes</translation>
    </message>
    <message>
        <source>Import a card</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Importer une carte</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>Labels the choice of which cards to play with or print. [alone/gallery, alone/progress, alone/solo, workshop/printing, cards/rules_panel, people/player_bar]</extracomment>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Export the card</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Exporter la carte</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <extracomment>[alone/gallery, controller/backup, controller/export, workshop/printing, view/printer]</extracomment>
        <translation>Fichier enregistré&#xa0;: {file}.</translation>
    </message>
    <message>
        <source>{name} will find the card on the home screen.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>{name} trouvera la carte à l’accueil.</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <extracomment>{name} is a card&apos;s. [alone/gallery]</extracomment>
        <translation>Supprimer {name}&#xa0;?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Tu ne pourras pas revenir en arrière.</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>A button: do not delete it after all. [alone/gallery, controller/removing]</extracomment>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Next task</source>
        <extracomment>[alone/practice, challenge/duel, challenge/racing]</extracomment>
        <translation>Défi suivant</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: playing with no clock. [alone/progress, controller/saved_games, alone/practice, alone/gallery, screens/doors, phone]</extracomment>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Task of the day</source>
        <extracomment>[controller/saved_games, alone/practice, alone/daily, screens/doors]</extracomment>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>Well built! Every piece found its place.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Bravo&#xa0;! Chaque pièce a trouvé sa place.</translation>
    </message>
    <message>
        <source>You had seen how it goes, so your time is not counted.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Tu avais vu la solution, alors ton temps ne compte pas.</translation>
    </message>
    <message>
        <source>Your build</source>
        <extracomment>The pieces as the player has put them together. [alone/practice, journey/stop]</extracomment>
        <translation>Ta construction</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button that closes the screen. [alone/practice, challenge/sending, controller/export, alone/lone_table, match/levels, match/setup, screens/players, screens/settings, phone]</extracomment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Build it again</source>
        <extracomment>[alone/practice, alone/daily]</extracomment>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>That is how it goes</source>
        <extracomment>The heading after the game has shown a solution. [alone/practice, journey/stop, phone]</extracomment>
        <translation>Voilà la solution</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>[alone/practice, alone/shelf, cards/card_grid]</extracomment>
        <translation>Réussi&#xa0;!</translation>
    </message>
    <message>
        <source>Play a match or solve a task, and your times and records show here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Fais une partie ou réussis un défi pour voir ici tes temps et tes records.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Pas encore de résultats</translation>
    </message>
    <message>
        <source>You beat {name} by {time}!</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>Tu as battu {name} de {time}&#xa0;!</translation>
    </message>
    <message>
        <source>{name} was quicker by {time}.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>{name} a mis {time} de moins.</translation>
    </message>
    <message>
        <source>Another card</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>Autre carte</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record. Ask again if you want one anyway.</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>Avec un indice, pas de record pour ce sprint. Redemande si tu en veux un quand même.</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record.</source>
        <extracomment>[alone/solo, building/run_board]</extracomment>
        <translation>Avec un indice, pas de record pour ce sprint.</translation>
    </message>
    <message>
        <source>Now try to beat it.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Essaie de le battre, maintenant.</translation>
    </message>
    <message>
        <source>Solve a task to set your first record.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Réussis un défi pour avoir ton premier record.</translation>
    </message>
    <message>
        <source>The old record was {result}.</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>L’ancien record était de {result}.</translation>
    </message>
    <message>
        <source>Your record is {result}.</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Ton record est de {result}.</translation>
    </message>
    <message>
        <source>This record was set with “Another way”.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Record obtenu avec «&#xa0;Autre sens&#xa0;».</translation>
    </message>
    <message>
        <source>New record: {result}!</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Nouveau record&#xa0;: {result}&#xa0;!</translation>
    </message>
    <message>
        <source>Time’s up: {result}</source>
        <extracomment>{result} is such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Temps écoulé&#xa0;: {result}</translation>
    </message>
    <message>
        <source>Finished in {result}</source>
        <extracomment>{result} is a time such as 3:05.2. [alone/solo]</extracomment>
        <translation>Terminé en {result}</translation>
    </message>
    <message>
        <source>Run again</source>
        <extracomment>A button: race the clock once more, in the same way. [alone/solo]</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Leave the run?</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>Quitter le sprint&#xa0;?</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Passer l’étape</translation>
    </message>
    <message>
        <source>Low pieces go first. Put this one back on the table, and take the one under the arrow.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>D’abord les pièces du bas. Repose celle-ci sur la table et prends celle sous la flèche.</translation>
    </message>
    <message>
        <source>Press what the hand shows.</source>
        <extracomment>A picture of a hand presses a key, or a button of the gamepad. [alone/tutorial]</extracomment>
        <translation>Appuie sur ce que montre la main.</translation>
    </message>
    <message>
        <source>Well done! You can always change your mind: drag the piece back onto the table.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Bravo&#xa0;! Tu peux toujours changer d’avis&#xa0;: ramène la pièce sur la table.</translation>
    </message>
    <message>
        <source>The rest won’t fit now. Drag the piece under the arrow back onto the table.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Le reste ne rentrera plus. Ramène sur la table la pièce sous la flèche.</translation>
    </message>
    <message>
        <source>Fill the light area two layers high. Drag the marked piece onto its see-through twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Remplis la zone claire sur deux étages. Fais glisser la pièce marquée sur son fantôme.</translation>
    </message>
    <message>
        <source>Now it lies just like its see-through twin. Drag it there.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Elle est dans le même sens que son fantôme. Fais-la glisser dessus.</translation>
    </message>
    <message>
        <source>Let the game turn it for you: press “Another way”, or F, until the piece fits its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Le jeu peut la tourner&#xa0;: appuie sur «&#xa0;Autre sens&#xa0;» ou F jusqu’à ce qu’elle soit comme son fantôme.</translation>
    </message>
    <message>
        <source>Spin the marked piece to match its twin: roll the mouse wheel, or press the gold button.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Tourne la pièce marquée comme son fantôme, avec la molette ou le bouton doré.</translation>
    </message>
    <message>
        <source>Press the gold button until the marked piece lies just like its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Appuie sur le bouton doré jusqu’à ce que la pièce marquée soit comme son fantôme.</translation>
    </message>
    <message>
        <source>You can look from another side.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Tu peux regarder d’un autre côté.</translation>
    </message>
    <message>
        <source>Take out the piece under the arrow.</source>
        <extracomment>[alone/pad_try, alone/tutorial, building/hinting]</extracomment>
        <translation>Retire la pièce sous la flèche.</translation>
    </message>
    <message>
        <source>Move the marked piece onto its see-through twin.</source>
        <extracomment>[alone/pad_try, alone/tutorial, building/coaching, building/hinting]</extracomment>
        <translation>Amène la pièce marquée sur son fantôme.</translation>
    </message>
    <message>
        <source>Let the game turn it for you.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Le jeu peut la tourner pour toi.</translation>
    </message>
    <message>
        <source>Turn the marked piece until it lies just like its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Tourne la pièce marquée jusqu’à ce qu’elle soit comme son fantôme.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Of the lesson. It is not a step of hardness. [alone/tutorial]</extracomment>
        <translation>Étape {step} sur {steps}</translation>
    </message>
    <message>
        <source>Before restoring on {day}</source>
        <extracomment>In a list of backups: how everything was before another backup was restored. {day} is a date. [controller/backup]</extracomment>
        <translation>Avant la restauration du {day}</translation>
    </message>
    <message numerus="yes">
        <source>{n} solved tasks</source>
        <extracomment>For one: “{n} solved task” [controller/backup]</extracomment>
        <translation>
            <numerusform>{n} défi réussi</numerusform>
            <numerusform>{n} défis réussis</numerusform>
        </translation>
    </message>
    <message>
        <source>One file holds all your players, results, cards and kept games. Keep it somewhere safe, or take it to a new computer.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Un seul fichier contient tes joueurs, résultats, cartes et parties en cours. Garde-le en lieu sûr, ou mets-le sur un autre ordinateur.</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Go back to an earlier day</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Revenir à un jour passé</translation>
    </message>
    <message>
        <source>Backup</source>
        <extracomment>A heading, and a noun. [controller/backup, screens/doors]</extracomment>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Backups</source>
        <extracomment>The kind of file, in a file dialog. [controller/backup]</extracomment>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>The game keeps how everything was at the end of your last days of play.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Le jeu garde une copie de tout à la fin de tes derniers jours de jeu.</translation>
    </message>
    <message numerus="yes">
        <source>{n} others</source>
        <extracomment>Ends a list of names: &quot;Ema, Kuba and 3 others&quot;. For one: “{n} other” [controller/backup]</extracomment>
        <translation>
            <numerusform>{n} autre</numerusform>
            <numerusform>{n} autres</numerusform>
        </translation>
    </message>
    <message>
        <source>This backup is damaged, so a part of it may be missing.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Cette sauvegarde est abîmée&#xa0;: il en manque peut-être un morceau.</translation>
    </message>
    <message numerus="yes">
        <source>It holds {n} solved tasks.</source>
        <extracomment>For one: “It holds {n} solved task.” [controller/backup]</extracomment>
        <translation>
            <numerusform>Elle contient {n} défi réussi.</numerusform>
            <numerusform>Elle contient {n} défis réussis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its players: {names}.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Ses joueurs&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>It takes the place of everything that is here now.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Elle remplace tout ce qu’il y a ici.</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>A button: bring the backup back. [controller/backup]</extracomment>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Restaurer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>A game is being played in another window. Close that one first.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Une partie est en cours dans une autre fenêtre. Ferme-la d’abord.</translation>
    </message>
    <message>
        <source>What was here before is kept as {file}.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Ce qu’il y avait avant est gardé dans {file}.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>[controller/backup, art/pad_legend, table/rail, workshop/workshop, phone]</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Everything is back</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Tout est revenu</translation>
    </message>
    <message>
        <source>One moment…</source>
        <extracomment>[controller/backup, workshop/printing]</extracomment>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Open a challenge</source>
        <extracomment>[challenge/arrivals, challenge/menu, screens/challenges]</extracomment>
        <translation>Ouvrir un duel</translation>
    </message>
    <message>
        <source>This is your own challenge.</source>
        <extracomment>[challenge/arrivals, challenge/racing]</extracomment>
        <translation>C’est ton propre duel.</translation>
    </message>
    <message>
        <source>You have raced this one already.</source>
        <extracomment>[challenge/arrivals, challenge/racing]</extracomment>
        <translation>Tu as déjà joué celui-ci.</translation>
    </message>
    <message>
        <source>It waits on the home screen.</source>
        <extracomment>Follows &quot;Ema challenges you!&quot; [challenge/arrivals]</extracomment>
        <translation>Le duel t’attend à l’accueil.</translation>
    </message>
    <message>
        <source>Paste a reply</source>
        <extracomment>[challenge/arrivals, screens/challenges]</extracomment>
        <translation>Coller une réponse</translation>
    </message>
    <message>
        <source>The reply from {name} is kept under “Challenges”.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>La réponse de {name} est gardée dans «&#xa0;Duels&#xa0;».</translation>
    </message>
    <message>
        <source>This reply was counted already.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>Cette réponse est déjà comptée.</translation>
    </message>
    <message>
        <source>Next reply</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Réponse suivante</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>A button: go on to see who has won. [challenge/duel]</extracomment>
        <translation>Qui a gagné&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins in all</source>
        <extracomment>Under a player: so many challenges they have won against the other one. For one: “{n} win in all” [challenge/duel]</extracomment>
        <translation>
            <numerusform>{n} victoire en tout</numerusform>
            <numerusform>{n} victoires en tout</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the first race of a challenge counts.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Seul le premier essai d’un duel compte.</translation>
    </message>
    <message>
        <source>Send {name} your reply.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Envoie ta réponse à {name}.</translation>
    </message>
    <message>
        <source>Challenge back</source>
        <extracomment>A button: make a new challenge for the same opponent. [challenge/duel]</extracomment>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Copier la réponse</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: replay the round. [challenge/duel, challenge/racing, alone/duel, match/round_end]</extracomment>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>I took your challenge! Paste this message into the game to see who won:</source>
        <extracomment>It stands before the reply&apos;s letters in a chat, and speaks to whoever sent the challenge. The first line of a chat message. A long code follows. At most 120 letters. [challenge/duel, phone]</extracomment>
        <translation>Duel accepté ! Colle ce message dans le jeu pour voir qui a gagné :</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to {name}.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Copiée. Colle-la dans un message à {name}.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>Races against somebody far away, who gets a file and sends a reply. [challenge/menu, screens/challenges, screens/doors]</extracomment>
        <translation>Duels</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <extracomment>A button at the end of a list of kept games or of backups. [challenge/menu, controller/long_lists]</extracomment>
        <translation>Voir plus ancien</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>[challenge/racing, screens/home, people/player_bar]</extracomment>
        <translation>Changer de joueur</translation>
    </message>
    <message>
        <source>Send it, or let somebody else race it here.</source>
        <extracomment>[challenge/racing]</extracomment>
        <translation>Envoie-le, ou laisse quelqu’un d’autre le jouer ici.</translation>
    </message>
    <message>
        <source>{name}, can you build faster?</source>
        <extracomment>[challenge/racing]</extracomment>
        <translation>{name}, peux-tu construire plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin to race a challenge. A button: begin the race. [challenge/racing, phone]</extracomment>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: begin to race a challenge. A button: go on after a pause. [challenge/racing, alone/lone_table, match/race, match/team, table/table, phone]</extracomment>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: delete a challenge that has not been raced. [challenge/racing]</extracomment>
        <translation>Jeter</translation>
    </message>
    <message>
        <source>Really?</source>
        <extracomment>A button asks this, and takes a second click. [challenge/racing, table/guest_team, match/team]</extracomment>
        <translation>Vraiment&#xa0;?</translation>
    </message>
    <message>
        <source>Give up this task</source>
        <extracomment>[alone/challenge_race]</extracomment>
        <translation>Passer ce défi</translation>
    </message>
    <message>
        <source>Really give up?</source>
        <extracomment>A button: do without the second chance. [alone/challenge_race, table/guest_match, match/race, phone]</extracomment>
        <translation>Tu abandonnes&#xa0;?</translation>
    </message>
    <message>
        <source>Whose builds will you send?</source>
        <extracomment>Each player&apos;s builds in the match can be sent as a challenge. [challenge/sending]</extracomment>
        <translation>Tu envoies les constructions de qui&#xa0;?</translation>
    </message>
    <message>
        <source>Challenge someone</source>
        <extracomment>A button: save what was just solved as a file, for somebody far away to race. [challenge/sending, challenge/setting]</extracomment>
        <translation>Lancer un duel</translation>
    </message>
    <message>
        <source>Send {file} by mail or chat. It opens in a browser.</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Envoie {file} par e-mail ou par messagerie. Il s’ouvre dans un navigateur.</translation>
    </message>
    <message>
        <source>When the reply comes, copy it and paste it into this game.</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Quand la réponse arrive, copie-la et colle-la dans ce jeu.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Voir le dossier</translation>
    </message>
    <message>
        <source>Your challenge is ready!</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Ton duel est prêt&#xa0;!</translation>
    </message>
    <message>
        <source>New challenge</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Nouveau duel</translation>
    </message>
    <message>
        <source>Who can beat that?</source>
        <extracomment>[challenge/setting]</extracomment>
        <translation>Qui fait mieux&#xa0;?</translation>
    </message>
    <message>
        <source>Not solved</source>
        <extracomment>Under a player&apos;s name: they stopped without solving the task. [alone/duel, table/seat_words, alone/solo, phone]</extracomment>
        <translation>Pas réussi</translation>
    </message>
    <message>
        <source>First to finish: {name}</source>
        <extracomment>[alone/duel, table/guest_match, match/round_end, phone]</extracomment>
        <translation>1re place&#xa0;: {name}</translation>
    </message>
    <message>
        <source>It’s a tie!</source>
        <extracomment>[alone/duel, match/podium, phone]</extracomment>
        <translation>Égalité&#xa0;!</translation>
    </message>
    <message>
        <source>Who was fastest?</source>
        <extracomment>[alone/duel, match/round_end]</extracomment>
        <translation>Qui a fini en tête&#xa0;?</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>[alone/duel, table/guest_match, match/podium, phone]</extracomment>
        <translation>{name} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Welcome to Ubongo!</source>
        <extracomment>[controller/choosing]</extracomment>
        <translation>Bienvenue dans Ubongo !</translation>
    </message>
    <message>
        <source>Who is it for?</source>
        <extracomment>&quot;It&quot; is a card, given to another player. [controller/choosing]</extracomment>
        <translation>C’est pour qui&#xa0;?</translation>
    </message>
    <message>
        <source>Somebody else has that name already.</source>
        <extracomment>[controller/choosing]</extracomment>
        <translation>Ce nom est déjà pris.</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>[controller/choosing, screens/players]</extracomment>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>With a point: 12.5</source>
        <extracomment>A button. The number shows a decimal point: leave it as it is. [controller/export]</extracomment>
        <translation>Avec un point&#xa0;: 12.5</translation>
    </message>
    <message>
        <source>With a comma: 12,5</source>
        <extracomment>A button. The number shows a decimal comma: leave it as it is. [controller/export]</extracomment>
        <translation>Avec une virgule&#xa0;: 12,5</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <extracomment>[controller/export, screens/doors]</extracomment>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>How does your spreadsheet write numbers?</source>
        <extracomment>[controller/export]</extracomment>
        <translation>Comment ton tableur écrit-il les nombres&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>The space holds {n} cubes.</source>
        <extracomment>For one: “The space holds {n} cube.” [journey/picking]</extracomment>
        <translation>
            <numerusform>Il y a de la place pour {n} cube.</numerusform>
            <numerusform>Il y a de la place pour {n} cubes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked {n} cubes.</source>
        <extracomment>For one: “You picked {n} cube.” [journey/picking]</extracomment>
        <translation>
            <numerusform>Tu as choisi {n} cube.</numerusform>
            <numerusform>Tu as choisi {n} cubes.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close! That twin twists the wrong way.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Presque&#xa0;! Cette jumelle tourne du mauvais côté.</translation>
    </message>
    <message>
        <source>That is the right number of cubes, but those shapes don’t fit. Try others.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>C’est le bon nombre de cubes, mais pas les bonnes formes. Essaie d’autres pièces.</translation>
    </message>
    <message>
        <source>Which pieces add up to that?</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Quelles pièces font le compte&#xa0;?</translation>
    </message>
    <message>
        <source>I took away a piece that you don’t need.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>J’ai enlevé une pièce qui ne sert pas.</translation>
    </message>
    <message>
        <source>You need all the pieces that are left.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Il te faut toutes les pièces qui restent.</translation>
    </message>
    <message>
        <source>Race me!</source>
        <extracomment>A computer rival says this. [journey/race]</extracomment>
        <translation>On fait la course&#xa0;?</translation>
    </message>
    <message>
        <source>Three rounds against the sand. Win or lose, the way goes on, and you keep your gems.</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Trois manches contre le sablier. Gagné ou perdu, le voyage continue et tu gardes tes gemmes.</translation>
    </message>
    <message>
        <source>Start the match</source>
        <extracomment>[journey/race, match/setup]</extracomment>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <extracomment>[journey/race, journey/stars, journey/stop, alone/stop]</extracomment>
        <translation>Retour au voyage</translation>
    </message>
    <message>
        <source>Count my stars</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Compter mes étoiles</translation>
    </message>
    <message>
        <source>You have crossed all six lands, and know every trick!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Tu as traversé les six pays et tu connais toutes les astuces&#xa0;!</translation>
    </message>
    <message>
        <source>The way to {land} is open.</source>
        <extracomment>{land} is a land on the map, such as Mirror Lake. [journey/race]</extracomment>
        <translation>La route est ouverte&#xa0;! Prochain pays&#xa0;: {land}.</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Well raced!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Belle course&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} seconds. If the sand runs out, you can still finish.</source>
        <extracomment>For one: “You have {n} second. If the sand runs out, you can still finish.” [journey/stop]</extracomment>
        <translation>
            <numerusform>Tu as {n} seconde. Si le sablier se vide, tu peux quand même finir.</numerusform>
            <numerusform>Tu as {n} secondes. Si le sablier se vide, tu peux quand même finir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>Asked of the player. [journey/stop]</extracomment>
        <translation>On y va&#xa0;?</translation>
    </message>
    <message>
        <source>That was the one! Now finish the build.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>C’était bien elle&#xa0;! Maintenant, finis la construction.</translation>
    </message>
    <message>
        <source>That one was right where it was. Undo puts it back.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Celle-là était à sa place. «&#xa0;Annuler&#xa0;» la remet.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <extracomment>[journey/stars, alone/stop]</extracomment>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Ubongo!</source>
        <extracomment>[journey/stop, table/guest_match, match/race, phone]</extracomment>
        <translation>Ubongo!</translation>
    </message>
    <message>
        <source>Next stop</source>
        <extracomment>A button: go straight on to the next stop of the journey. [journey/stars]</extracomment>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>If you keep it, Continue on the home screen brings it back.</source>
        <extracomment>[table/table]</extracomment>
        <translation>Si tu gardes ce jeu, tu le retrouveras à l’accueil avec «&#xa0;Continuer&#xa0;».</translation>
    </message>
    <message>
        <source>Keep it for later</source>
        <extracomment>A button: leave the match or run, to go on another time. [table/table]</extracomment>
        <translation>Garder pour plus tard</translation>
    </message>
    <message>
        <source>End it</source>
        <extracomment>A button: end the match or run for good. [table/table]</extracomment>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button: do not leave the game after all. [controller/storage_notices, table/guest_lobby, table/guest_match, table/table, phone]</extracomment>
        <translation>Rester</translation>
    </message>
    <message>
        <source>{name} gives up</source>
        <extracomment>A button: this player stops building in this round. [match/race]</extracomment>
        <translation>{name} abandonne</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>[table/guest_match, table/guest_tiles, match/check, match/race]</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <extracomment>[table/guest_match, match/race]</extracomment>
        <translation>Lancer le dé</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: skip the counting. [alone/pad_try, match/podium]</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Final count</source>
        <extracomment>A button: go on to count everyone&apos;s points. [table/guest_match, match/podium, match/round_end, phone]</extracomment>
        <translation>Score final</translation>
    </message>
    <message>
        <source>The leaders play it off with one more card each.</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Une carte de plus pour départager ceux qui sont en tête.</translation>
    </message>
    <message>
        <source>The play-off decided it.</source>
        <extracomment>[table/guest_match, match/podium]</extracomment>
        <translation>Tout s’est joué au départage.</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <extracomment>[table/guest_lobby, table/guest_match, match/match_table, phone]</extracomment>
        <translation>Quitter la partie&#xa0;?</translation>
    </message>
    <message>
        <source>Try another address</source>
        <extracomment>A button. The address is this computer&apos;s, on the network. [match/match_table, people/invitation]</extracomment>
        <translation>Essayer une autre adresse</translation>
    </message>
    <message>
        <source>Send {name} away</source>
        <extracomment>A button: take this guest off the table. [match/match_table]</extracomment>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>Go on without {names}</source>
        <extracomment>[table/guest_lobby, match/match_link, match/match_table]</extracomment>
        <translation>Continuer sans {names}</translation>
    </message>
    <message>
        <source>Play it off</source>
        <extracomment>A button: begin the play-off. [table/guest_match, match/podium]</extracomment>
        <translation>Départager</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>[match/match]</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Change the table</source>
        <extracomment>A button: change who plays, and the rules. [match/match]</extracomment>
        <translation>Changer la table</translation>
    </message>
    <message>
        <source>Use the mouse</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>Jouer à la souris</translation>
    </message>
    <message>
        <source>Plug in a gamepad for {names}.</source>
        <extracomment>[match/match_table, match/setup]</extracomment>
        <translation>Branche une manette pour {names}.</translation>
    </message>
    <message>
        <source>Any free gamepad can take the seat: press one of its buttons.</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>Toute manette libre peut prendre la place&#xa0;: appuie sur un de ses boutons.</translation>
    </message>
    <message>
        <source>The sand ran out.</source>
        <extracomment>[phone]</extracomment>
        <translation>Le sablier est vide.</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the round. [match/race]</extracomment>
        <translation>Partez&#xa0;!</translation>
    </message>
    <message>
        <source>Let it roll</source>
        <extracomment>A button, when a computer rival rolls the die. [match/race]</extracomment>
        <translation>Ça roule&#xa0;!</translation>
    </message>
    <message>
        <source>Give up this turn</source>
        <extracomment>[table/guest_match, match/race, phone]</extracomment>
        <translation>Abandonner ce tour</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button: I am ready to play. [table/guest_lobby, match/round_end]</extracomment>
        <translation>C’est bon</translation>
    </message>
    <message>
        <source>A solution</source>
        <extracomment>[match/round_end, workshop/workshop]</extracomment>
        <translation>Une solution</translation>
    </message>
    <message>
        <source>Reach into the bag, and draw a gem!</source>
        <extracomment>[match/round_end, journey/chest]</extracomment>
        <translation>Plonge la main dans le sac et pioche une gemme&#xa0;!</translation>
    </message>
    <message>
        <source>See a solution</source>
        <extracomment>[table/guest_match, match/round_end]</extracomment>
        <translation>Voir une solution</translation>
    </message>
    <message>
        <source>Next round</source>
        <extracomment>[table/guest_match, match/round_end, phone]</extracomment>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Nobody solved this one</source>
        <extracomment>[table/guest_match, match/round_end]</extracomment>
        <translation>Personne n’a réussi</translation>
    </message>
    <message>
        <source>Levels</source>
        <extracomment>A button: change the players&apos; levels. [match/match_table]</extracomment>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Remove a player</source>
        <extracomment>[controller/removing, screens/doors]</extracomment>
        <translation>Supprimer un joueur</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <extracomment>{name} is a player&apos;s. [controller/removing]</extracomment>
        <translation>Supprimer {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>[controller/removing]</extracomment>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Pick a game.</source>
        <extracomment>[controller/saved_games]</extracomment>
        <translation>Choisis une partie.</translation>
    </message>
    <message>
        <source>If you quit now, your latest results are lost. Make room on the disk first, or put a backup somewhere else: it is under “More”.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Si tu quittes maintenant, tu perds tes derniers résultats. Fais de la place sur le disque, ou fais une sauvegarde ailleurs, dans «&#xa0;Plus&#xa0;».</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Tout n’est pas enregistré</translation>
    </message>
    <message>
        <source>The file with your results was damaged. All that could be rescued is back. The old file is kept as {file}.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Le fichier de tes résultats était abîmé. Tout ce qui a pu être sauvé est revenu. L’ancien fichier est gardé sous le nom {file}.</translation>
    </message>
    <message>
        <source>It is put aside, and all the rest is safe.</source>
        <extracomment>Follows a sentence such as &quot;One of your cards was damaged.&quot; [controller/storage_notices]</extracomment>
        <translation>C’est mis de côté, et tout le reste va bien.</translation>
    </message>
    <message>
        <source>The game leaves it out, and all the rest is safe.</source>
        <extracomment>Follows a sentence such as &quot;One of your cards was damaged.&quot; [controller/storage_notices]</extracomment>
        <translation>Le jeu s’en passe, et tout le reste va bien.</translation>
    </message>
    <message>
        <source>Your results are from a later version of the game, so this one leaves them alone and saves nothing.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Tes résultats viennent d’une version plus récente du jeu. Celle-ci n’y touche pas et n’enregistre rien.</translation>
    </message>
    <message>
        <source>Another program is using your results. Play on: they are saved as soon as it is done.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Un autre programme utilise tes résultats. Continue à jouer&#xa0;: ils seront enregistrés dès qu’il aura fini.</translation>
    </message>
    <message>
        <source>The disk is full. Play on, but make some room before you quit: then it is all saved.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Le disque est plein. Continue à jouer, mais fais de la place avant de quitter&#xa0;: tout sera alors enregistré.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} just now: it may be read-only. Play on, and the game keeps trying.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Impossible d’enregistrer dans {folder}, qui est peut-être en lecture seule. Continue à jouer, le jeu va réessayer.</translation>
    </message>
    <message>
        <source>Everything is saved now.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Tout est enregistré.</translation>
    </message>
    <message>
        <source>A game that {name} kept for later was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Une partie gardée par {name} était abîmée.</translation>
    </message>
    <message>
        <source>A game that was kept for later was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Une partie gardée pour plus tard était abîmée.</translation>
    </message>
    <message>
        <source>A task that {name} had not finished was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Un défi commencé par {name} était abîmé.</translation>
    </message>
    <message>
        <source>The last turn of a kept game was damaged, and begins again.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Le dernier tour d’une partie gardée était abîmé&#xa0;: il recommence.</translation>
    </message>
    <message>
        <source>The setting “{name}” was damaged.</source>
        <extracomment>{name} is the setting&apos;s inner name, in English, such as &quot;volume&quot;. [controller/storage_notices]</extracomment>
        <translation>Le réglage «&#xa0;{name}&#xa0;» était abîmé.</translation>
    </message>
    <message>
        <source>One of your own cards was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Une de tes cartes était abîmée.</translation>
    </message>
    <message>
        <source>The entry of the player {name} was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>La fiche «&#xa0;{name}&#xa0;» était abîmée.</translation>
    </message>
    <message>
        <source>One of the results of {name} was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Un résultat obtenu par {name} était abîmé.</translation>
    </message>
    <message>
        <source>One of the stored results was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Un des résultats enregistrés était abîmé.</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>[building/builder, table/guest_match, art/pad_legend, journey/choose, table/legend, phone]</extracomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: show the whole solution. [alone/lone_table, match/round_end, phone]</extracomment>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>See the answer?</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Voir la solution&#xa0;?</translation>
    </message>
    <message>
        <source>Clear the card</source>
        <extracomment>A button: take all the pieces off the card. [building/builder, table/guest_match, phone]</extracomment>
        <translation>Vider la carte</translation>
    </message>
    <message>
        <source>The sand has run out.</source>
        <extracomment>[alone/lone_table, building/builder, table/guest_team, match/team]</extracomment>
        <translation>Le sablier est vide.</translation>
    </message>
    <message>
        <source>That is how it goes.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Voilà la solution.</translation>
    </message>
    <message>
        <source>Ubongo! Every piece fits.</source>
        <extracomment>[alone/lone_table, phone]</extracomment>
        <translation>Ubongo! Toutes les pièces rentrent.</translation>
    </message>
    <message>
        <source>Tap the table to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Touche la table pour continuer.</translation>
    </message>
    <message>
        <source>Click to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Clique pour continuer.</translation>
    </message>
    <message>
        <source>Press a button to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Appuie sur un bouton pour continuer.</translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first.</source>
        <extracomment>[building/builder]</extracomment>
        <translation>Regarde&#xa0;: la pièce la plus basse se pose en premier.</translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first. Click to skip.</source>
        <extracomment>[building/builder]</extracomment>
        <translation>Regarde&#xa0;: la pièce du bas d’abord. Clique pour passer.</translation>
    </message>
    <message>
        <source>Pick that piece up first, and then it will turn.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Prends d’abord cette pièce pour la tourner.</translation>
    </message>
    <message>
        <source>That piece was given, and stays where it is.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Cette pièce était déjà posée&#xa0;: elle reste là.</translation>
    </message>
    <message>
        <source>That is the solution in the picture. Change it to find another.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>C’est la solution de l’image. Change-la pour en trouver une autre.</translation>
    </message>
    <message numerus="yes">
        <source>Take a piece, and put it on the light area. Fill it {n} layers high.</source>
        <extracomment>For one: “Take a piece, and put it on the light area. Fill it {n} layer high.” [building/coaching]</extracomment>
        <translation>
            <numerusform>Prends une pièce et pose-la sur la zone claire. Remplis {n} étage.</numerusform>
            <numerusform>Prends une pièce et pose-la sur la zone claire. Remplis {n} étages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drag the pieces onto the light area. Fill it {n} layers high.</source>
        <extracomment>For one: “Drag the pieces onto the light area. Fill it {n} layer high.” [building/coaching, phone]</extracomment>
        <translation>
            <numerusform>Fais glisser les pièces sur la zone claire. Remplis-la sur {n} étage.</numerusform>
            <numerusform>Fais glisser les pièces sur la zone claire. Remplis-la sur {n} étages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces to go. You can always lift one out again.</source>
        <extracomment>For one: “{n} piece to go. You can always lift one out again.” [building/coaching, phone]</extracomment>
        <translation>
            <numerusform>Encore {n} pièce. Tu peux toujours en retirer une.</numerusform>
            <numerusform>Encore {n} pièces. Tu peux toujours en retirer une.</numerusform>
        </translation>
    </message>
    <message>
        <source>This piece fits nowhere now, however you turn it. Take another piece out.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Cette pièce ne va plus nulle part, même en la tournant. Retire une autre pièce.</translation>
    </message>
    <message>
        <source>This piece fits over that square in no way at all. Try another square, or another piece.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Sur cette case, la pièce ne rentre dans aucun sens. Essaie une autre case ou une autre pièce.</translation>
    </message>
    <message>
        <source>Drag the piece onto the light area, or tap a square there.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Fais glisser la pièce sur la zone claire, ou touche une case.</translation>
    </message>
    <message>
        <source>Turn the piece until it fits, and put it down on the light area.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Tourne la pièce pour qu’elle rentre, et pose-la sur la zone claire.</translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. Turn the piece, move it, or press “Another way”.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Les cubes barrés ne rentrent pas. Tourne la pièce, déplace-la ou appuie sur «&#xa0;Autre sens&#xa0;».</translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. Turn the piece, or move it.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Les cubes barrés ne rentrent pas. Tourne la pièce ou déplace-la.</translation>
    </message>
    <message>
        <source>It fits here.</source>
        <extracomment>[building/coaching, table/narration, phone]</extracomment>
        <translation>Elle rentre ici.</translation>
    </message>
    <message>
        <source>This is the only way that it fits over this square.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Sur cette case, elle ne rentre que dans ce sens.</translation>
    </message>
    <message>
        <source>Way {number} of {count} over this square.</source>
        <extracomment>The piece fits over one square in {count} ways, and this is one of them. [building/coaching, phone]</extracomment>
        <translation>Sens {number} sur {count} pour cette case.</translation>
    </message>
    <message>
        <source>Tap the piece to put it down.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Touche la pièce pour la poser.</translation>
    </message>
    <message>
        <source>Click the piece or press Enter to put it down.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Clique sur la pièce ou appuie sur Entrée pour la poser.</translation>
    </message>
    <message>
        <source>Put it down, or try another place.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Pose-la, ou essaie ailleurs.</translation>
    </message>
    <message>
        <source>These pieces cannot fill this area at all.</source>
        <extracomment>[building/hinting, building/miss]</extracomment>
        <translation>Ces pièces ne peuvent pas remplir cette zone.</translation>
    </message>
    <message>
        <source>So far so good: this can be finished. Ask again for the next piece.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>C’est bien parti&#xa0;: tu peux finir. Redemande pour la pièce suivante.</translation>
    </message>
    <message>
        <source>This cannot be finished as it is.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Comme ça, tu ne peux pas finir.</translation>
    </message>
    <message>
        <source>Ask again for the piece to take out.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Redemande pour savoir quelle pièce retirer.</translation>
    </message>
    <message>
        <source>The piece under the arrow goes next.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>C’est au tour de la pièce sous la flèche.</translation>
    </message>
    <message>
        <source>Ask again to have it turned.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Redemande pour la mettre dans le bon sens.</translation>
    </message>
    <message>
        <source>It is now turned the right way. Ask again to see where it goes.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Elle est dans le bon sens. Redemande pour voir où elle va.</translation>
    </message>
    <message>
        <source>The glowing gap is the mirror image of the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Le trou qui brille est le reflet de la pièce sous la flèche.</translation>
    </message>
    <message>
        <source>Nothing left can fill the glowing gap.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Plus aucune pièce ne peut boucher le trou qui brille.</translation>
    </message>
    <message numerus="yes">
        <source>The glowing space holds {n} cubes, and no pieces add up to that.</source>
        <extracomment>For one: “The glowing space holds {n} cube, and no pieces add up to that.” [building/hinting]</extracomment>
        <translation>
            <numerusform>L’espace qui brille fait {n} cube&#xa0;: impossible avec ces pièces.</numerusform>
            <numerusform>L’espace qui brille fait {n} cubes&#xa0;: impossible avec ces pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room left for the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Il n’y a plus de place pour la pièce sous la flèche.</translation>
    </message>
    <message>
        <source>Whatever fills the glowing corner leaves a gap.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Dans le coin qui brille, chaque pièce laisse un trou.</translation>
    </message>
    <message>
        <source>The glowing gap has the shape of the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Le trou qui brille a la forme de la pièce sous la flèche.</translation>
    </message>
    <message>
        <source>The piece under the arrow slides into the glowing cave.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>La pièce sous la flèche se glisse dans la grotte qui brille.</translation>
    </message>
    <message>
        <source>Only the piece under the arrow can fill the glowing corner.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Seule la pièce sous la flèche peut remplir le coin qui brille.</translation>
    </message>
    <message>
        <source>The piece under the arrow fits in only one place.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>La pièce sous la flèche ne rentre qu’à un seul endroit.</translation>
    </message>
    <message>
        <source>Only the piece under the arrow leaves no gap by the glowing corner.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Seule la pièce sous la flèche ne laisse pas de trou près du coin qui brille.</translation>
    </message>
    <message>
        <source>The glowing corner is the tightest. Fill it with the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Le coin qui brille est le plus étroit. Mets-y la pièce sous la flèche.</translation>
    </message>
    <message>
        <source>The piece under the arrow goes in first, so that another can rest on it.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>La pièce sous la flèche passe d’abord, pour qu’une autre se pose dessus.</translation>
    </message>
    <message>
        <source>A shoulder button spins it.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Un bouton de tranche la fait tourner.</translation>
    </message>
    <message>
        <source>The right stick tips it over.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Le stick droit la fait basculer.</translation>
    </message>
    <message>
        <source>“Another way” turns it for you.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>«&#xa0;Autre sens&#xa0;» la tourne pour toi.</translation>
    </message>
    <message>
        <source>Not this way. Undo takes it back.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Pas comme ça. Annule.</translation>
    </message>
    <message>
        <source>Move the ring to the piece under the arrow.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Amène l’anneau sur la pièce sous la flèche.</translation>
    </message>
    <message>
        <source>Take the piece under the arrow.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Prends la pièce sous la flèche.</translation>
    </message>
    <message>
        <source>Put it down.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Pose-la.</translation>
    </message>
    <message>
        <source>Try your gamepad</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Essaie ta manette</translation>
    </message>
    <message>
        <source>Nine fresh cards · Level {level}</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Neuf cartes inédites · Niveau {level}</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>{round} · Second chance</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>{round} · Deuxième chance</translation>
    </message>
    <message>
        <source>All checked</source>
        <extracomment>A button: everybody has looked at the real builds, and the round may be scored. A button: the builds with real pieces have been looked at, and the round can be scored. [table/guest_match, match/check]</extracomment>
        <translation>Tout est vérifié</translation>
    </message>
    <message>
        <source>Check the builds</source>
        <extracomment>[table/guest_match, match/check]</extracomment>
        <translation>Vérifiez les constructions</translation>
    </message>
    <message>
        <source>The play-off went on without you, so you are out of it.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Le départage a continué sans toi : tu n’en fais plus partie.</translation>
    </message>
    <message numerus="yes">
        <source>You missed {n} rounds.</source>
        <extracomment>For one: “You missed {n} round.” [table/guest_match]</extracomment>
        <translation>
            <numerusform>Tu as manqué {n} manche.</numerusform>
            <numerusform>Tu as manqué {n} manches.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last round!</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>C’est la dernière manche !</translation>
    </message>
    <message>
        <source>The play-off is over</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Le départage est terminé</translation>
    </message>
    <message>
        <source>Waiting for the phone of {names}…</source>
        <extracomment>Their sand has run out, but their phone may not have sent its last moves yet. [table/guest_match, table/seat_words]</extracomment>
        <translation>On attend le téléphone de {names}…</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>C’était la dernière manche.</translation>
    </message>
    <message>
        <source>Going on puts {names} out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Si on continue, le départage est fini pour {names}.</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <extracomment>A button: do not go on without the players who are away. [table/guest_match]</extracomment>
        <translation>Attendre encore</translation>
    </message>
    <message>
        <source>You would be out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Tu ne ferais plus partie du départage.</translation>
    </message>
    <message>
        <source>It was right</source>
        <extracomment>A button: a call of &quot;Ubongo!&quot; was taken back by mistake, and counts after all. A button: the call of &quot;Ubongo!&quot; that was taken back counts after all. [table/guest_tiles, match/check]</extracomment>
        <translation>C’était juste</translation>
    </message>
    <message>
        <source>Taken back</source>
        <extracomment>Under a player&apos;s name: their call of &quot;Ubongo!&quot; does not count. [table/guest_tiles]</extracomment>
        <translation>Annulé</translation>
    </message>
    <message numerus="yes">
        <source>{name} leads by {n} points.</source>
        <extracomment>For one: “{name} leads by {n} point.” [match/standings]</extracomment>
        <translation>
            <numerusform>{name} mène de {n} point.</numerusform>
            <numerusform>{name} mène de {n} points.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the lead.</source>
        <extracomment>[match/standings]</extracomment>
        <translation>{names} sont en tête à égalité.</translation>
    </message>
    <message>
        <source>Looking for printers…</source>
        <extracomment>[view/printer]</extracomment>
        <translation>Recherche des imprimantes…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <extracomment>[view/printer]</extracomment>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <extracomment>[workshop/printing, view/printer]</extracomment>
        <translation>Création des pages…</translation>
    </message>
    <message>
        <source>Cards that beat me</source>
        <extracomment>A kind of cards: the tasks that this player did not solve. [alone/gallery]</extracomment>
        <translation>Cartes qui m’ont résisté</translation>
    </message>
    <message>
        <source>A task that beats you waits here, until you solve it without a hint.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Un défi qui te résiste attend ici, jusqu’à ce que tu le réussisses sans indice.</translation>
    </message>
    <message>
        <source>Pick a card to build it again, with no clock.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Choisis une carte pour la refaire, sans chrono.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing fits: no choice of pieces has exactly {n} cubes.</source>
        <extracomment>For one: “Nothing fits: no choice of pieces has exactly {n} cube.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>Rien ne va&#xa0;: aucun lot de pièces ne fait juste {n} cube.</numerusform>
            <numerusform>Rien ne va&#xa0;: aucun lot de pièces ne fait juste {n} cubes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing fits: one part stands alone, and no pieces have as many cubes as it.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Rien ne va&#xa0;: un bout est isolé, et aucun lot de pièces n’a autant de cubes que lui.</translation>
    </message>
    <message>
        <source>Nothing fits: there is a square that no piece can cover.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Rien ne va&#xa0;: il y a une case qu’aucune pièce ne peut couvrir.</translation>
    </message>
    <message>
        <source>Nothing fits: the cubes add up, but the shapes don’t.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Rien ne va&#xa0;: le nombre de cubes est bon, mais pas les formes.</translation>
    </message>
    <message>
        <source>Title lines left out: {lines}.</source>
        <extracomment>After a file is read. {lines} is one or more line numbers, such as 1, 2. [workshop/workshop]</extracomment>
        <translation>Lignes de titre ignorées&#xa0;: {lines}.</translation>
    </message>
    <message>
        <source>Empty lines left out: {lines}.</source>
        <extracomment>After a file is read. {lines} is one or more line numbers, such as 1, 2. [workshop/workshop]</extracomment>
        <translation>Lignes vides ignorées&#xa0;: {lines}.</translation>
    </message>
    <message>
        <source>Click or drag over the squares to draw an area.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Clique ou glisse sur les cases pour dessiner une zone.</translation>
    </message>
    <message numerus="yes">
        <source>Rub out {n} squares.</source>
        <extracomment>For one: “Rub out {n} square.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>Efface {n} case.</numerusform>
            <numerusform>Efface {n} cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Searching… {percent} %</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Recherche… {percent}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>{n} choices of pieces fill it.</source>
        <extracomment>For one: “{n} choice of pieces fills it.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>{n} lot de pièces la remplit.</numerusform>
            <numerusform>{n} lots de pièces la remplissent.</numerusform>
        </translation>
    </message>
    <message>
        <source>The easiest are at the top.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Les plus faciles sont en haut.</translation>
    </message>
    <message>
        <source>Open an area</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Ouvrir une zone</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>The kind of file, in a file dialog. [workshop/workshop]</extracomment>
        <translation>Texte</translation>
    </message>
    <message>
        <source>That task is on your card already.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Ce défi est déjà sur ta carte.</translation>
    </message>
    <message>
        <source>Your card is full. Save it, or click one of its tasks to take it off.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Ta carte est pleine. Enregistre-la, ou clique sur un défi pour l’enlever.</translation>
    </message>
    <message>
        <source>Your card has another area. Save it first, or click its tasks to take them off.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Ta carte a une autre zone. Enregistre-la d’abord, ou clique sur ses défis pour les enlever.</translation>
    </message>
    <message>
        <source>It is on your card. Add more, or save the card.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>C’est sur ta carte. Ajoute d’autres défis, ou enregistre-la.</translation>
    </message>
    <message>
        <source>{name} is saved. Play it, print it or give it away in My cards.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>La carte {name} est dans «&#xa0;Mes cartes&#xa0;», à jouer, à imprimer ou à offrir.</translation>
    </message>
    <message>
        <source>It counts as solved once you have built it yourself.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Cela comptera comme réussi quand tu l’auras construit toi-même.</translation>
    </message>
    <message>
        <source>This one must tip over. Drag its picture on the right the way the gold button shows.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Celle-ci doit basculer. Fais glisser son image, qui est à droite, dans le sens du bouton doré.</translation>
    </message>
    <message>
        <source>That is somebody else’s piece. Look at the face on it.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Cette pièce est à quelqu’un d’autre. Regarde le visage dessus.</translation>
    </message>
    <message>
        <source>Fill the glass figure with the pieces.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Remplis la figure de verre avec les pièces.</translation>
    </message>
    <message>
        <source>Waiting for the computer to start…</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>On attend le départ sur l’ordinateur…</translation>
    </message>
    <message>
        <source>You are likely to finish your card sooner, so this keeps the race even.</source>
        <extracomment>[table/guest_match, match/race]</extracomment>
        <translation>Tu finiras sans doute ta carte plus tôt, alors la course reste équilibrée.</translation>
    </message>
    <message>
        <source>As a team</source>
        <extracomment>The players build one card together, and are not each other&apos;s rivals. [table/guest_team, match/team, table/seat_words, cards/rules_panel]</extracomment>
        <translation>En équipe</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins today</source>
        <extracomment>Under a name on the podium: the matches that this player has won among these people. For one: “{n} win today” [match/podium]</extracomment>
        <translation>
            <numerusform>{n} victoire ce jour</numerusform>
            <numerusform>{n} victoires ce jour</numerusform>
        </translation>
    </message>
    <message>
        <source>Point at a place: click it, or press P or the pad’s Select button.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Montre un endroit&#xa0;: clique dessus, ou appuie sur P ou sur Select à la manette.</translation>
    </message>
    <message>
        <source>To show the others a place, click it or press P.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Pour montrer un endroit aux autres, clique dessus ou appuie sur P.</translation>
    </message>
    <message>
        <source>{place} · {time}</source>
        <extracomment>Under a player&apos;s name, such as &quot;1st · 12.5 s&quot;. [table/seat_words]</extracomment>
        <translation>{place} · {time}</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <extracomment>[table/table]</extracomment>
        <translation>Reprends quand tu veux.</translation>
    </message>
    <message>
        <source>Build together! Only you can move your pieces. Every finished card earns more sand.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>Construisez ensemble&#xa0;! Chacun ne déplace que ses pièces. Chaque carte finie rapporte du sable.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards built</source>
        <extracomment>For one: “{n} card built” [table/team_words]</extracomment>
        <translation>
            <numerusform>{n} carte finie</numerusform>
            <numerusform>{n} cartes finies</numerusform>
        </translation>
    </message>
    <message>
        <source>A new record for your team!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>Nouveau record pour votre équipe&#xa0;!</translation>
    </message>
    <message>
        <source>Your team’s record: {count}</source>
        <extracomment>[table/team_words, alone/progress]</extracomment>
        <translation>Record de l’équipe&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Skip the card (−{seconds} s)</source>
        <extracomment>A button: the team skips this card, and loses so many seconds. [table/team_words]</extracomment>
        <translation>Autre carte (−{seconds} s)</translation>
    </message>
    <message>
        <source>+{seconds} s of sand!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>+{seconds} s de sable&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, your piece is in the way.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>{name}, ta pièce gêne.</translation>
    </message>
    <message>
        <source>{name} has the last piece!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>{name} a la dernière pièce&#xa0;!</translation>
    </message>
    <message>
        <source>The last piece does not fit that gap. Another has to come out.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>La dernière pièce n’entre pas dans ce trou. Il faut en retirer une autre.</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>A verb: move a piece. There is little room. [art/pad_legend, screens/help, table/legend, phone]</extracomment>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Look round</source>
        <extracomment>Look at the table from another side. There is little room. [art/pad_legend, table/legend, phone]</extracomment>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>drag the piece</source>
        <extracomment>[table/legend]</extracomment>
        <translation>glisse la pièce</translation>
    </message>
    <message>
        <source>Tumble</source>
        <extracomment>Turn the piece, by dragging its picture in the box beside the table. [table/legend]</extracomment>
        <translation>Rouler</translation>
    </message>
    <message>
        <source>drag its picture</source>
        <extracomment>[table/legend]</extracomment>
        <translation>glisse son image</translation>
    </message>
    <message>
        <source>drag the table</source>
        <extracomment>[table/legend]</extracomment>
        <translation>glisse la table</translation>
    </message>
    <message>
        <source>drag or click</source>
        <extracomment>[table/legend]</extracomment>
        <translation>glisse ou clique</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>A verb: turn a piece flat on the table. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>roll the wheel</source>
        <extracomment>The mouse&apos;s. There is little room. [table/legend]</extracomment>
        <translation>molette</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>[table/legend]</extracomment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>arrows, Enter</source>
        <extracomment>[table/legend]</extracomment>
        <translation>flèches, Entrée</translation>
    </message>
    <message>
        <source>Take, put</source>
        <extracomment>Under a key or a gamepad&apos;s button: it takes a piece, and puts it down. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>Prendre, poser</translation>
    </message>
    <message>
        <source>Nothing is copied yet. Copy the reply in your chat first.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>Rien n’est encore copié. Copie d’abord la réponse dans ta messagerie.</translation>
    </message>
    <message>
        <source>Your wins: {won} · losses: {lost}</source>
        <extracomment>Under an opponent&apos;s name: how many challenges against them the player has won and lost. [challenge/menu]</extracomment>
        <translation>Tes victoires&#xa0;: {won} · défaites&#xa0;: {lost}</translation>
    </message>
    <message>
        <source>Check my build</source>
        <extracomment>A button: show which of the pieces on the card are right. [alone/practice]</extracomment>
        <translation>Vérifier ma construction</translation>
    </message>
    <message>
        <source>First put this piece back on the table. Then take out the one under the arrow.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Repose d’abord cette pièce sur la table. Retire ensuite celle sous la flèche.</translation>
    </message>
    <message>
        <source>You still hold the piece.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Tu tiens encore la pièce.</translation>
    </message>
    <message>
        <source>To bring a phone back, open {address} on it and type {code}.</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>Pour faire revenir un téléphone, ouvre {address} dessus et tape {code}.</translation>
    </message>
    <message>
        <source>Time to beat: {time} (at {clock})</source>
        <extracomment>The quickest time so far in this round, such as &quot;12.5 s&quot;, and what the hourglass reads then. [match/race]</extracomment>
        <translation>Temps à battre : {time} (à {clock})</translation>
    </message>
    <message>
        <source>You get {seconds} s less, since you should be quicker with your card.</source>
        <extracomment>{seconds} is a whole number. [match/race]</extracomment>
        <translation>Tu as {seconds} s de moins, car tu iras sans doute plus vite avec ta carte.</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <extracomment>A button: begin the next round, though somebody at this computer has not said they are ready. [match/race, match/round_end]</extracomment>
        <translation>Lancer quand même</translation>
    </message>
    <message>
        <source>Pick another run</source>
        <extracomment>A button: pick another way to race the clock. [alone/solo]</extracomment>
        <translation>Choisir un autre sprint</translation>
    </message>
    <message>
        <source>Save the challenge as a file, to send to a friend</source>
        <extracomment>The title of a file dialog. [challenge/sending]</extracomment>
        <translation>Enregistre le duel dans un fichier à envoyer</translation>
    </message>
    <message>
        <source>Your time counts!</source>
        <extracomment>A heading over the table. The friend must beat the time that is taken here. [challenge/setting]</extracomment>
        <translation>Ton temps compte&#xa0;!</translation>
    </message>
    <message>
        <source>{time} left</source>
        <extracomment>{time} is such as 4:00, on the clock of a run that counts down. [controller/saved_games]</extracomment>
        <translation>encore {time}</translation>
    </message>
    <message>
        <source>Only this card</source>
        <extracomment>Among the cards to print: just the one that was picked. [workshop/printing]</extracomment>
        <translation>Seulement cette carte</translation>
    </message>
    <message>
        <source>Answer, but no record?</source>
        <extracomment>On the button &quot;Show me&quot;, after one click: see the answer, though the run then sets no record? [alone/solo_run]</extracomment>
        <translation>La solution, sans record ?</translation>
    </message>
    <message>
        <source>Out for good?</source>
        <extracomment>A button asks this, and takes a second click: the guest cannot come back into this match. [match/match_table]</extracomment>
        <translation>Pour de bon ?</translation>
    </message>
    <message numerus="yes">
        <source>Played {n} rounds!</source>
        <extracomment>For one: “Played {n} round!” [match/podium]</extracomment>
        <translation>
            <numerusform>A joué {n} manche !</numerusform>
            <numerusform>A joué {n} manches !</numerusform>
        </translation>
    </message>
    <message>
        <source>Just for fun: no clock, no gems</source>
        <extracomment>A heading, while somebody goes on building after the round has ended. [match/round_end]</extracomment>
        <translation>Pour le plaisir : sans sablier ni gemmes</translation>
    </message>
    <message>
        <source>The last card was skipped, for {seconds} s of sand.</source>
        <extracomment>[table/guest_team, match/team]</extracomment>
        <translation>La carte précédente a été passée, contre {seconds} s.</translation>
    </message>
    <message>
        <source>You have this card already.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Tu as déjà cette carte.</translation>
    </message>
    <message>
        <source>Copy an area first: lines of text, with # for each square.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Copie d’abord une zone : des lignes de texte, un # par case.</translation>
    </message>
    <message>
        <source>{time} quicker than your earlier try!</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>{time} de moins que ton essai précédent !</translation>
    </message>
    <message>
        <source>{time} slower than your earlier try.</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>{time} de plus que ton essai précédent.</translation>
    </message>
    <message>
        <source>Drag the bare table to look from another side. An eye button then appears, to go back.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Fais glisser la table pour regarder d’un autre côté. Un bouton œil apparaît alors pour revenir.</translation>
    </message>
    <message>
        <source>Another player has to move a piece first.</source>
        <extracomment>A hint in a team game. [building/hinting]</extracomment>
        <translation>Quelqu’un d’autre doit d’abord déplacer une pièce.</translation>
    </message>
    <message>
        <source>End the round</source>
        <extracomment>A button: do without the second chance. [match/race]</extracomment>
        <translation>Finir la manche</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <extracomment>Under a player&apos;s name: the key with which they say that they are ready. [match/race, match/round_end]</extracomment>
        <translation>Appuie sur Entrée</translation>
    </message>
    <message>
        <source>The fastest time wins the match.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Le meilleur temps gagne la partie.</translation>
    </message>
    <message>
        <source>Click to build</source>
        <extracomment>Under a player&apos;s name, on their small card: they can finish it. There is little room. [match/round_end]</extracomment>
        <translation>Clique pour bâtir</translation>
    </message>
    <message>
        <source>Stuck? You can skip this card from the pause.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Bloqués ? Vous pouvez passer cette carte depuis la pause.</translation>
    </message>
    <message>
        <source>Fill the shape together. Move the pieces that show your animal.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Remplissez la forme ensemble. Chacun déplace les pièces où figure son animal.</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>Under a player&apos;s name: the sand ran out before they had solved their task. [table/seat_words]</extracomment>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Starts soon</source>
        <extracomment>Under a player&apos;s name, while their card counts down the seconds until it turns up. [table/seat_words]</extracomment>
        <translation>Commence bientôt</translation>
    </message>
    <message>
        <source>{seconds} s less time</source>
        <extracomment>Under a player&apos;s name: in place of a wait, their turn is so many seconds shorter. [table/seat_words]</extracomment>
        <translation>{seconds} s de moins</translation>
    </message>
    <message>
        <source>Tip</source>
        <extracomment>A verb: tip a piece onto another side. There is little room. [art/pad_legend]</extracomment>
        <translation>Basculer</translation>
    </message>
    <message>
        <source>Another way</source>
        <extracomment>A button: it turns the piece in hand to the next way in which it fits where it is held. [art/pad_legend, screens/help, table/rail, table/legend, phone]</extracomment>
        <translation>Autre sens</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>Under a key or a gamepad&apos;s button, a verb: show the team a place. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Lay aside</source>
        <extracomment>Under a gamepad&apos;s button: it lays a piece on the table, off the card. There is little room. [art/pad_legend]</extracomment>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button. [art/pad_legend, table/rail, phone]</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>bottom</source>
        <extracomment>The bottom layer. There is little room. [art/plates, phone]</extracomment>
        <translation>bas</translation>
    </message>
    <message>
        <source>top</source>
        <extracomment>The top layer. There is little room. [art/plates, phone]</extracomment>
        <translation>haut</translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>The middle layer. There is little room. [art/plates, phone]</extracomment>
        <translation>milieu</translation>
    </message>
    <message>
        <source>layer {number}</source>
        <extracomment>[art/plates]</extracomment>
        <translation>étage {number}</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <extracomment>The four letters that a guest types to join the table. [art/qr]</extracomment>
        <translation>Code&#xa0;: {code}</translation>
    </message>
    <message>
        <source>Lion</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Monkey</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Singe</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>[view/face_words, view/phrasing]</extracomment>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Panda</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Hippo</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Hippo</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Girafe</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Pingouin</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The colour. [view/face_words]</extracomment>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Purple</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Tout doux</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Middling</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Assez rapide</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Très rapide</translation>
    </message>
    <message>
        <source>As good as me</source>
        <extracomment>A computer rival that builds as fast as the player does. [view/face_words]</extracomment>
        <translation>Comme moi</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>There is a file called {name} already. Replace it?</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Le fichier {name} existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Choisir un autre nom</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>The computer&apos;s mouse. [view/hands_words]</extracomment>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>[view/hands_words]</extracomment>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <extracomment>[view/hands_words, screens/help]</extracomment>
        <translation>Manette</translation>
    </message>
    <message>
        <source>Phone</source>
        <extracomment>[view/hands_words]</extracomment>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Pick somebody to race their replay!</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Choisis avec qui faire la course !</translation>
    </message>
    <message>
        <source>Race the clock to set a record.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Joue contre la montre pour établir un record.</translation>
    </message>
    <message>
        <source>Times show here for “{cards}”, solved without a hint.</source>
        <extracomment>{cards} is a kind of cards, such as &quot;The deck&quot;. [alone/progress]</extracomment>
        <translation>Tu verras ici tes temps pour «&#xa0;{cards}&#xa0;», sans indice.</translation>
    </message>
    <message>
        <source>Stop waiting for a reply</source>
        <extracomment>A button: the home screen shall no longer ask &quot;Has the reply come?&quot;. [screens/challenges]</extracomment>
        <translation>Ne plus attendre de réponse</translation>
    </message>
    <message>
        <source>Mouse for all</source>
        <extracomment>A button: everybody builds with the mouse, one after another. [match/setup]</extracomment>
        <translation>Souris pour tous</translation>
    </message>
    <message>
        <source>Picked for you: {kind}</source>
        <extracomment>In little room: the game has picked this {kind} of match, such as &quot;Even race&quot;, for these players. [match/setup]</extracomment>
        <translation>Choisi pour vous : {kind}</translation>
    </message>
    <message>
        <source>A team has no computer players and no real pieces.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Une équipe n’a ni joueurs ordinateur ni vraies pièces.</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds, {seconds} s a card</source>
        <extracomment>How long the match is. The hourglass runs for {seconds}. For one: “{n} round, {seconds} s a card” [match/setup]</extracomment>
        <translation>
            <numerusform>{n} manche, {seconds}&#xa0;s par carte</numerusform>
            <numerusform>{n} manches, {seconds}&#xa0;s par carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a layer and draw it. Layer 1 is the bottom, and the others stand on it.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Choisis un étage et dessine-le. L’étage 1 est en bas, les autres se posent dessus.</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>What is drawn: a flat area, to be filled so many layers high. [workshop/workshop]</extracomment>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Figure</source>
        <extracomment>What is drawn: a shape in which each layer is drawn by itself. [workshop/workshop]</extracomment>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Pick</source>
        <extracomment>Under the digit keys, a verb: choose a piece. There is little room. [table/legend]</extracomment>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Scan to come back.</source>
        <extracomment>Under the QR code for a guest whose phone has left the table. [table/pane]</extracomment>
        <translation>Scanne pour revenir.</translation>
    </message>
    <message>
        <source>Build figures, such as animals</source>
        <extracomment>A tick box: in this match, figures are built in place of the usual cards. [cards/rules_panel]</extracomment>
        <translation>Construire des figures, comme des animaux</translation>
    </message>
    <message>
        <source>Three timed solves without hints earn a rank.</source>
        <extracomment>[people/rank]</extracomment>
        <translation>Trois défis chronométrés réussis sans indice : un rang.</translation>
    </message>
    <message>
        <source>Your pace. Keep it up, and your rank follows.</source>
        <extracomment>Above a plot that rises as a player gets quicker. [widgets/plots]</extracomment>
        <translation>Ton rythme. Garde-le, et ton rang suivra.</translation>
    </message>
    <message>
        <source>a team is two to four people who build on a screen</source>
        <extracomment>An error: no capital, no full stop. [play/team]</extracomment>
        <translation>une équipe compte deux à quatre personnes qui construisent sur un écran</translation>
    </message>
    <message>
        <source>To show the others a square, tap or click it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Pour montrer une case aux autres, touche-la ou clique dessus.</translation>
    </message>
    <message>
        <source>That table has closed, or is out of reach. This page keeps looking for it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Cette table est fermée ou hors de portée. Cette page continue de la chercher.</translation>
    </message>
    <message>
        <source>The computer has a new table, with a new code.</source>
        <extracomment>[phone]</extracomment>
        <translation>Une nouvelle table est ouverte sur l’ordinateur, avec un nouveau code.</translation>
    </message>
    <message>
        <source>To begin with</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pour commencer</translation>
    </message>
    <message>
        <source>Flag</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Chenille</translation>
    </message>
    <message>
        <source>Flower</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Chick</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Poussin</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Coccinelle</translation>
    </message>
    <message>
        <source>Farm and garden</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ferme et jardin</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Duck</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Canard</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Cochon</translation>
    </message>
    <message>
        <source>Sheep</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Mouton</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Hen</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Poule</translation>
    </message>
    <message>
        <source>Horse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Cheval</translation>
    </message>
    <message>
        <source>Snail</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Cow</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Vache</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>In the wild</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Dans la nature</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Girafe</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Crocodile</translation>
    </message>
    <message>
        <source>Lion</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Teddy bear</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Nounours</translation>
    </message>
    <message>
        <source>Camel</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Chameau</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Elephant</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>At sea</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>En mer</translation>
    </message>
    <message>
        <source>Octopus</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pieuvre</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Phare</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Voilier</translation>
    </message>
    <message>
        <source>Ship</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Bateau</translation>
    </message>
    <message>
        <source>Whale</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Baleine</translation>
    </message>
    <message>
        <source>Fish</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Submarine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Sous-marin</translation>
    </message>
    <message>
        <source>Shark</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Requin</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>On the move</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>En route</translation>
    </message>
    <message>
        <source>Car</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Voiture</translation>
    </message>
    <message>
        <source>Crane</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Grue</translation>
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
        <translation>Avion</translation>
    </message>
    <message>
        <source>Rocket</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Steam engine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Locomotive</translation>
    </message>
    <message>
        <source>Tractor</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Tracteur</translation>
    </message>
    <message>
        <source>Fire engine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Camion de pompiers</translation>
    </message>
    <message>
        <source>Lorry</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Camion</translation>
    </message>
    <message>
        <source>In town</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>En ville</translation>
    </message>
    <message>
        <source>Stairs</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>House</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Maison</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Church</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Église</translation>
    </message>
    <message>
        <source>Windmill</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Moulin</translation>
    </message>
    <message>
        <source>Factory</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Usine</translation>
    </message>
    <message>
        <source>Castle</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Château</translation>
    </message>
    <message>
        <source>At home</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>À la maison</translation>
    </message>
    <message>
        <source>Candle</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Bougie</translation>
    </message>
    <message>
        <source>Bed</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Lit</translation>
    </message>
    <message>
        <source>Chair</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Chaise</translation>
    </message>
    <message>
        <source>Television</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Télévision</translation>
    </message>
    <message>
        <source>Boot</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Botte</translation>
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
        <translation>Piano</translation>
    </message>
    <message>
        <source>Camera</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Appareil photo</translation>
    </message>
    <message>
        <source>Telephone</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Teapot</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Théière</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Gâteau</translation>
    </message>
    <message>
        <source>Sofa</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Canapé</translation>
    </message>
    <message>
        <source>From stories</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Dans les histoires</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Licorne</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pommier</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Champignon</translation>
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
        <translation>Sapin</translation>
    </message>
    <message>
        <source>Trophy</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Trophée</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Dinosaure</translation>
    </message>
    <message>
        <source>Dragon</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>For experts: the Soma pieces</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pour les experts : les pièces Soma</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Hérisson</translation>
    </message>
    <message>
        <source>Bath</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Baignoire</translation>
    </message>
    <message>
        <source>Kangaroo</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Kangourou</translation>
    </message>
    <message>
        <source>Cube</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Cube</translation>
    </message>
    <message>
        <source>Igloo</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Igloo</translation>
    </message>
    <message>
        <source>Spider</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Araignée</translation>
    </message>
    <message>
        <source>Reindeer</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Renne</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Écureuil</translation>
    </message>
    <message>
        <source>Balloon</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Montgolfière</translation>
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
        <translation>Moto</translation>
    </message>
    <message>
        <source>Rhino</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Rhinocéros</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Gratte-ciel</translation>
    </message>
    <message>
        <source>Real pieces</source>
        <extracomment>The wooden pieces from the board game&apos;s box. [table/guest_lobby, table/guest_tiles, view/hands_words]</extracomment>
        <translation>Vraies pièces</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <extracomment>A land on the map: a meadow with tall stones. It teaches standing pieces up. [view/journey_words]</extracomment>
        <translation>Pré des Menhirs</translation>
    </message>
    <message>
        <source>Corner Canyon</source>
        <extracomment>A land on the map. It teaches filling the tightest corner first. [view/journey_words]</extracomment>
        <translation>Canyon des Coins</translation>
    </message>
    <message>
        <source>Mirror Lake</source>
        <extracomment>A land on the map. It teaches pieces that are mirror images. [view/journey_words]</extracomment>
        <translation>Lac Miroir</translation>
    </message>
    <message>
        <source>Gap Gorge</source>
        <extracomment>A land on the map: a savanna with a gorge. It teaches leaving no gaps. [view/journey_words]</extracomment>
        <translation>Ravin des Trous</translation>
    </message>
    <message>
        <source>Overhang Falls</source>
        <extracomment>A land on the map: a waterfall over a cave. It teaches sliding one piece under another. [view/journey_words]</extracomment>
        <translation>Cascade Creuse</translation>
    </message>
    <message>
        <source>Counting Peaks</source>
        <extracomment>A land on the map: snowy mountains. It teaches counting cubes. [view/journey_words]</extracomment>
        <translation>Monts des Nombres</translation>
    </message>
    <message>
        <source>Flat pieces can stand up.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Les pièces plates tiennent debout.</translation>
    </message>
    <message>
        <source>Fill the tightest corner first.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Commence par le coin le plus étroit.</translation>
    </message>
    <message>
        <source>Mirror twins are not the same.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Les jumelles miroir sont différentes.</translation>
    </message>
    <message>
        <source>Never leave a gap that nothing fills.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Ne laisse aucun trou impossible à boucher.</translation>
    </message>
    <message>
        <source>A piece can slide under another.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Une pièce peut glisser sous une autre.</translation>
    </message>
    <message>
        <source>Count the cubes before you build.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Compte les cubes avant de construire.</translation>
    </message>
    <message>
        <source>We must fill two layers. If this piece lies flat, the other cannot fill the glowing gap.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Il faut remplir deux étages. Si cette pièce est à plat, l’autre ne peut pas boucher le trou qui brille.</translation>
    </message>
    <message>
        <source>So tip the piece over, and stand it up!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Alors bascule la pièce pour la mettre debout&#xa0;!</translation>
    </message>
    <message>
        <source>Now the other piece fits. When you are stuck, stand a piece up.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Maintenant, l’autre rentre. Quand tu bloques, mets une pièce debout.</translation>
    </message>
    <message>
        <source>Where do you start? Look for the tightest corner. Here it is, glowing.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Par où commencer&#xa0;? Cherche le coin le plus étroit. Le voilà qui brille.</translation>
    </message>
    <message>
        <source>Only one piece can reach it, so that piece goes in first.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Une seule pièce peut l’atteindre&#xa0;: on la pose en premier.</translation>
    </message>
    <message>
        <source>Now the rest is easy. Wide spaces can wait until last.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Le reste est facile. Garde les grands espaces pour la fin.</translation>
    </message>
    <message>
        <source>Twins are like your two hands. The glowing gap fits only the twin that we don’t have!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Les jumelles sont comme tes deux mains. Le trou qui brille est fait pour celle qu’on n’a pas&#xa0;!</translation>
    </message>
    <message>
        <source>No turning makes one twin into the other. So move the other piece, to change the gap.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Même en tournant, une jumelle ne devient jamais l’autre. Déplace l’autre pièce pour changer le trou.</translation>
    </message>
    <message>
        <source>Now the gap twists the same way as our twin, and it fits.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Le trou tourne maintenant du même côté que notre jumelle&#xa0;: elle rentre.</translation>
    </message>
    <message>
        <source>This piece fits, but look: it shuts in two cubes. No piece here is that small!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Cette pièce rentre, mais regarde&#xa0;: elle enferme deux cubes. Aucune pièce n’est aussi petite&#xa0;!</translation>
    </message>
    <message>
        <source>Put it this way instead, and every empty cube can still be reached.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Pose-la plutôt comme ça&#xa0;: on peut encore atteindre chaque cube vide.</translation>
    </message>
    <message>
        <source>After each piece, look for gaps. It saves a lot of time.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Après chaque pièce, cherche les trous. Tu gagneras beaucoup de temps.</translation>
    </message>
    <message>
        <source>This piece makes a little cave. Can we still fill it?</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Cette pièce forme une petite grotte. Peut-on encore la remplir&#xa0;?</translation>
    </message>
    <message>
        <source>Yes! Hold a piece over the cave, and it slides underneath by itself.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Oui&#xa0;! Tiens une pièce au-dessus de la grotte&#xa0;: elle se glisse dessous toute seule.</translation>
    </message>
    <message>
        <source>A cave is fine, as long as a piece can reach into it.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Une grotte, ça va, tant qu’une pièce peut y entrer.</translation>
    </message>
    <message>
        <source>Two rooms! Count the cubes of the small one, top and bottom.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Deux salles&#xa0;! Compte les cubes de la petite, en haut et en bas.</translation>
    </message>
    <message>
        <source>Now count the cubes of the pieces. These add up to just that number.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Compte maintenant les cubes des pièces. Celles-ci font juste le compte.</translation>
    </message>
    <message>
        <source>The others must go in the big room. Counting saved a lot of trying.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Les autres vont dans la grande salle. Compter évite bien des essais.</translation>
    </message>
    <message>
        <source>A new trick</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Nouvelle astuce</translation>
    </message>
    <message>
        <source>Build it</source>
        <extracomment>A kind of stop on the journey: build a whole task. [view/journey_words]</extracomment>
        <translation>Construis</translation>
    </message>
    <message>
        <source>Finish the build</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Finis la construction</translation>
    </message>
    <message>
        <source>Find the wrong piece</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Trouve l’erreur</translation>
    </message>
    <message>
        <source>Choose the pieces</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Choisis les pièces</translation>
    </message>
    <message>
        <source>Find a second solution</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Trouve une autre solution</translation>
    </message>
    <message>
        <source>Beat the sand</source>
        <extracomment>A kind of stop on the journey: finish before the hourglass runs out. [view/journey_words]</extracomment>
        <translation>Bats le sablier</translation>
    </message>
    <message>
        <source>The big race</source>
        <extracomment>The last stop of a land: a short match against its animal. [view/journey_words]</extracomment>
        <translation>La grande course</translation>
    </message>
    <message>
        <source>Now you! Follow the hand, and use the trick.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>À toi&#xa0;! Suis la main et utilise l’astuce.</translation>
    </message>
    <message>
        <source>The build has been started for you. Fit in the rest.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>La construction est déjà commencée. Place le reste.</translation>
    </message>
    <message>
        <source>One piece on the card is in the wrong place. Lift it out, and then finish the build.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Une pièce de la carte est mal placée. Retire-la, puis finis la construction.</translation>
    </message>
    <message>
        <source>Those are the ones! Now fit them in.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Ce sont les bonnes&#xa0;! Place-les maintenant.</translation>
    </message>
    <message>
        <source>The picture shows one solution. Build a different one.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>L’image montre une solution. Construis-en une autre.</translation>
    </message>
    <message>
        <source>Fill the area before the sand runs out.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Remplis la zone avant la fin du sablier.</translation>
    </message>
    <message>
        <source>Build it all by yourself for three stars.</source>
        <extracomment>Encourages a player who was helped, and so got fewer stars. It must not sound like a reproach. [view/journey_words]</extracomment>
        <translation>Construis sans aide, et tu gagnes trois étoiles.</translation>
    </message>
    <message>
        <source>Finish before the sand runs out for three stars.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Termine avant la fin du sablier, et tu gagnes trois étoiles.</translation>
    </message>
    <message>
        <source>Choose right at the first try for three stars.</source>
        <extracomment>After a wrong choice of piece, which cost a star. [view/journey_words]</extracomment>
        <translation>Choisis bien du premier coup, et tu gagnes trois étoiles.</translation>
    </message>
    <message>
        <source>Stop {number}: {kind}</source>
        <extracomment>A place on the journey&apos;s map, and what is done there: &quot;Stop 5: Beat the sand&quot;. [view/journey_words]</extracomment>
        <translation>Étape {number}&#xa0;: {kind}</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>For one: “{n} star” [view/journey_words]</extracomment>
        <translation>
            <numerusform>{n} étoile</numerusform>
            <numerusform>{n} étoiles</numerusform>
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
        <translation>Cette traduction a été faite par une IA. Aucun francophone ne l’a relue.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>this language</comment>
        <extracomment>Not the word for English: the name of YOUR language, in itself, as a list of languages shows it. [view/language]</extracomment>
        <translation>Français</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <extracomment>In place of a rank, for a player whose pace is not known yet. [table/ranks]</extracomment>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Cube Scout</source>
        <extracomment>Rank 1 of 10. Every rank should sound good to a child, and fit a girl as well as a boy. [table/ranks]</extracomment>
        <translation>Graine de cube</translation>
    </message>
    <message>
        <source>Cube Stacker</source>
        <extracomment>Rank 2 of 10. [table/ranks]</extracomment>
        <translation>Empile-cubes</translation>
    </message>
    <message>
        <source>House Builder</source>
        <extracomment>Rank 3 of 10. [table/ranks]</extracomment>
        <translation>Pro des maisons</translation>
    </message>
    <message>
        <source>Bridge Builder</source>
        <extracomment>Rank 4 of 10. [table/ranks]</extracomment>
        <translation>Pro des ponts</translation>
    </message>
    <message>
        <source>Tower Builder</source>
        <extracomment>Rank 5 of 10. [table/ranks]</extracomment>
        <translation>As des tours</translation>
    </message>
    <message>
        <source>Castle Builder</source>
        <extracomment>Rank 6 of 10. [table/ranks]</extracomment>
        <translation>As des châteaux</translation>
    </message>
    <message>
        <source>Architect</source>
        <extracomment>Rank 7 of 10. [table/ranks]</extracomment>
        <translation>Architecte</translation>
    </message>
    <message>
        <source>Master Builder</source>
        <extracomment>Rank 8 of 10. [table/ranks]</extracomment>
        <translation>Virtuose du cube</translation>
    </message>
    <message>
        <source>Cube Wizard</source>
        <extracomment>Rank 9 of 10. [table/ranks]</extracomment>
        <translation>Génie du cube</translation>
    </message>
    <message>
        <source>Cube Legend</source>
        <extracomment>Rank 10 of 10. [table/ranks]</extracomment>
        <translation>Légende du cube</translation>
    </message>
    <message>
        <source>New rank for {name}: {rank}!</source>
        <extracomment>[table/ranks]</extracomment>
        <translation>Nouveau rang pour {name}&#xa0;: {rank}&#xa0;!</translation>
    </message>
    <message>
        <source>Even race</source>
        <extracomment>A match in which everyone gets cards that suit their own pace, so that all have the same chance. [view/pace_words]</extracomment>
        <translation>Course équilibrée</translation>
    </message>
    <message>
        <source>Step {step}</source>
        <extracomment>How hard the cards of an even race are, from 1 to 12, like the steps of a ladder. [view/pace_words]</extracomment>
        <translation>Palier {step}</translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: {n} pieces</source>
        <extracomment>For one: “Step {step}: {n} piece” [view/pace_words]</extracomment>
        <translation>
            <numerusform>Palier {step}&#xa0;: {n} pièce</numerusform>
            <numerusform>Palier {step}&#xa0;: {n} pièces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: {fewest} or {n} pieces</source>
        <extracomment>For one: “Step {step}: {fewest} or {n} piece” [view/pace_words]</extracomment>
        <translation>
            <numerusform>Palier {step}&#xa0;: {fewest} ou {n} pièce</numerusform>
            <numerusform>Palier {step}&#xa0;: {fewest} ou {n} pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at once</source>
        <extracomment>[table/guest_tiles]</extracomment>
        <translation>Part aussitôt</translation>
    </message>
    <message numerus="yes">
        <source>Waits {n} seconds</source>
        <extracomment>Beside a player&apos;s name: their card turns up this long after the hourglass is turned. For one: “Waits {n} second” [table/guest_tiles, table/seat_words]</extracomment>
        <translation>
            <numerusform>Attend {n} seconde</numerusform>
            <numerusform>Attend {n} secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>The game picks a step to make the race even. Or pick one yourself: 1 is the easiest.</source>
        <extracomment>[view/pace_words]</extracomment>
        <translation>Le jeu choisit le palier pour équilibrer la course. Ou choisis toi-même&#xa0;: le 1 est le plus facile.</translation>
    </message>
    <message>
        <source>Ubongo cards</source>
        <extracomment>[view/printing, helpers/printer]</extracomment>
        <translation>Cartes Ubongo</translation>
    </message>
    <message>
        <source>there are no cards to print: make one in the workshop first</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>il n’y a pas de carte à imprimer&#xa0;: crées-en une dans l’atelier</translation>
    </message>
    <message>
        <source>Name, picture and age</source>
        <extracomment>[controller/choosing, screens/players]</extracomment>
        <translation>Nom, image et âge</translation>
    </message>
    <message numerus="yes">
        <source>{n} days left</source>
        <extracomment>Under a removed player: for so long they can still be brought back. For one: “{n} day left” [controller/removing]</extracomment>
        <translation>
            <numerusform>encore {n} jour</numerusform>
            <numerusform>encore {n} jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Their results and records go too. For {days} days you can bring them back under “Remove a player”. Then they are erased, also from the backups that the game makes itself.</source>
        <extracomment>{days} is 30. [controller/removing]</extracomment>
        <translation>Ses résultats et ses records disparaissent aussi. Pendant {days} jours, tu peux tout faire revenir dans «&#xa0;Supprimer un joueur&#xa0;». Ensuite, tout est effacé, même des sauvegardes que le jeu fait lui-même.</translation>
    </message>
    <message>
        <source>Hold this button and push a direction to tip it over.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Maintiens ce bouton et appuie sur une direction pour la basculer.</translation>
    </message>
    <message>
        <source>Press {number}, and then {key}.</source>
        <extracomment>Two keys of the keyboard. {number} is a digit, and {key} is the sign on the other. [building/hinting]</extracomment>
        <translation>Appuie sur {number}, puis sur {key}.</translation>
    </message>
    <message>
        <source>This card is too large to look through.</source>
        <extracomment>[building/miss, network/aids]</extracomment>
        <translation>Cette carte est trop grande pour être examinée.</translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces were right.</source>
        <extracomment>For one: “{n} piece was right.” [building/miss, phone]</extracomment>
        <translation>
            <numerusform>{n} pièce était bien placée.</numerusform>
            <numerusform>{n} pièces étaient bien placées.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close! You were just one piece away.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>Presque ! Il ne te manquait qu’une pièce.</translation>
    </message>
    <message>
        <source>This piece is a good one to begin with.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>Cette pièce est bien pour commencer.</translation>
    </message>
    <message>
        <source>The piece under the arrow left a gap that nothing fills.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>La pièce sous la flèche a laissé un trou que rien ne remplit.</translation>
    </message>
    <message>
        <source>The piece under the arrow left no room for another.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>La pièce sous la flèche n’a pas laissé de place à une autre.</translation>
    </message>
    <message>
        <source>With the piece under the arrow there, the others no longer fit.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>Avec la pièce sous la flèche à cet endroit, les autres ne rentrent plus.</translation>
    </message>
    <message>
        <source>Is the area full, with nothing sticking out? Any solution counts.</source>
        <extracomment>[table/guest_match, match/check]</extracomment>
        <translation>La zone est pleine, sans rien qui dépasse ? Toute solution compte.</translation>
    </message>
    <message>
        <source>Out of the play-off?</source>
        <extracomment>On a button, after one click: going on would put that player out of the play-off. [match/match_link]</extracomment>
        <translation>Hors du départage ?</translation>
    </message>
    <message>
        <source>Oops!</source>
        <extracomment>A computer rival has had to take a piece out again. [table/seat_words]</extracomment>
        <translation>Oups !</translation>
    </message>
    <message>
        <source>Nearly there!</source>
        <extracomment>A computer rival has one piece left. [table/seat_words]</extracomment>
        <translation>Presque !</translation>
    </message>
    <message>
        <source>Hmm…</source>
        <extracomment>A computer rival is thinking. [table/seat_words]</extracomment>
        <translation>Hum…</translation>
    </message>
    <message>
        <source>Dropped out</source>
        <extracomment>Under a player&apos;s name: the table went on without them, so they are out of the play-off. [table/seat_words]</extracomment>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>the printer did not take the pages</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>l’imprimante n’a pas accepté les pages</translation>
    </message>
    <message>
        <source>This ruler must be 10 cm long. If it is not, print at 100 %.</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Cette règle doit mesurer 10&#xa0;cm. Sinon, imprime à 100&#xa0;%.</translation>
    </message>
    <message>
        <source>Ubongo Desktop, an unofficial fan project</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Ubongo Desktop, un projet de fans non officiel</translation>
    </message>
    <message>
        <source>card {card} does not fit on the page with cubes of {cube} mm</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>la carte {card} ne tient pas sur la page avec des cubes de {cube}&#xa0;mm</translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <extracomment>For one: “{n} layer” [view/printing, table/real_station, phone]</extracomment>
        <translation>
            <numerusform>{n} étage</numerusform>
            <numerusform>{n} étages</numerusform>
        </translation>
    </message>
    <message>
        <source>Solutions for {card}</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Solutions&#xa0;: {card}</translation>
    </message>
    <message>
        <source>The layers, seen from above</source>
        <extracomment>[view/printing, building/space_view]</extracomment>
        <translation>Les étages, vus de dessus</translation>
    </message>
    <message>
        <source>Play today’s task</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Jouer le défi du jour</translation>
    </message>
    <message>
        <source>Everyone gets the same one today. Solving it earns a draw from the bag.</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>C’est le même pour tout le monde. Réussis-le pour piocher dans le sac.</translation>
    </message>
    <message numerus="yes">
        <source>{n} days in a row</source>
        <extracomment>The task of the day was solved on so many days in a row. For one: “{n} day in a row” [alone/daily, screens/home]</extracomment>
        <translation>
            <numerusform>{n} jour de suite</numerusform>
            <numerusform>{n} jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak!</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Lance une série&#xa0;!</translation>
    </message>
    <message>
        <source>Solved! A new one comes tomorrow, and the other levels have theirs.</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Réussi&#xa0;! Un nouveau arrive demain, et chaque niveau a le sien.</translation>
    </message>
    <message>
        <source>For the fastest</source>
        <extracomment>Stands by the gem that the fastest player wins. [alone/first_race]</extracomment>
        <translation>Pour la 1re place</translation>
    </message>
    <message>
        <source>From the bag, for solving</source>
        <extracomment>Stands by a gem. [alone/first_race]</extracomment>
        <translation>Du sac, si tu réussis</translation>
    </message>
    <message>
        <source>Code or card ID</source>
        <extracomment>In an empty field: a task&apos;s code from a friend, or the ID that is printed on a card. [alone/gallery]</extracomment>
        <translation>Code ou n° de carte</translation>
    </message>
    <message>
        <source>Give to…</source>
        <extracomment>Leaves one of your own cards for another player, who finds it on their home screen. [alone/gallery]</extracomment>
        <translation>Offrir à…</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>A button: save a card as a file. [alone/gallery]</extracomment>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>A button: bring in a card from a file. [alone/gallery]</extracomment>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Pick a card, then one of its tasks. There is no clock, and hints are free.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Choisis une carte, puis un défi. Pas de chrono, et des indices à volonté.</translation>
    </message>
    <message>
        <source>Play the code</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Jouer le code</translation>
    </message>
    <message>
        <source>Print</source>
        <extracomment>A button. [alone/gallery, workshop/printing]</extracomment>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>No cards yet. Make one in the workshop.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Pas encore de cartes. Crées-en une dans l’atelier.</translation>
    </message>
    <message>
        <source>Click a task to play it</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Clique sur un défi pour y jouer</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>[alone/progress, people/player_bar]</extracomment>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>with “Another way”</source>
        <extracomment>[alone/progress, alone/solo, building/run_board]</extracomment>
        <translation>avec «&#xa0;Autre sens&#xa0;»</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Pas encore de record</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>Best results. [alone/progress]</extracomment>
        <translation>Records</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>[alone/progress, screens/home]</extracomment>
        <translation>Progrès</translation>
    </message>
    <message numerus="yes">
        <source>tasks solved</source>
        <extracomment>Stands below a large number. For one: “task solved” [alone/progress]</extracomment>
        <translation>
            <numerusform>défi réussi</numerusform>
            <numerusform>défis réussis</numerusform>
        </translation>
    </message>
    <message>
        <source>matches won</source>
        <extracomment>Stands below two large numbers, such as 3 / 5. [alone/progress]</extracomment>
        <translation>parties gagnées</translation>
    </message>
    <message numerus="yes">
        <source>days in a row</source>
        <extracomment>Stands below a large number. For one: “day in a row” [alone/progress]</extracomment>
        <translation>
            <numerusform>jour de suite</numerusform>
            <numerusform>jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>stops reached</source>
        <extracomment>Stands below two large numbers, such as 11 / 66: the places on the journey&apos;s map. [alone/progress]</extracomment>
        <translation>étapes</translation>
    </message>
    <message>
        <source>Solve tasks against the clock without hints, and your rank shows here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Réussis des défis chronométrés sans indice pour voir ton rang ici.</translation>
    </message>
    <message>
        <source>As many as you can</source>
        <extracomment>A heading: solve as many tasks as you can in the time. [alone/solo]</extracomment>
        <translation>Le plus possible</translation>
    </message>
    <message>
        <source>As fast as you can</source>
        <extracomment>A heading: solve so many tasks as fast as you can. [alone/solo]</extracomment>
        <translation>Le plus vite possible</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <extracomment>[alone/solo, screens/doors]</extracomment>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>Pick a run to start it. A card that is too hard can be set aside.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Choisis un sprint pour le lancer. Tu peux passer une carte trop dure.</translation>
    </message>
    <message>
        <source>Record: {result}</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Record&#xa0;: {result}</translation>
    </message>
    <message>
        <source>Solve three tasks, and send them</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Résous trois défis et envoie-les</translation>
    </message>
    <message>
        <source>Copy it from the chat first</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Copie-la d’abord du message</translation>
    </message>
    <message>
        <source>Or drop its file here</source>
        <extracomment>Under &quot;Open a challenge&quot;: drag its file onto the window. [screens/challenges]</extracomment>
        <translation>Ou dépose son fichier ici</translation>
    </message>
    <message>
        <source>Race somebody far away. They need only a browser.</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Affronte quelqu’un qui est loin. Un navigateur lui suffit.</translation>
    </message>
    <message>
        <source>A new one every day</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Un nouveau par jour</translation>
    </message>
    <message>
        <source>Beat your record</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Bats ton record</translation>
    </message>
    <message>
        <source>Any card, no hurry</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>À ton rythme</translation>
    </message>
    <message>
        <source>From far away</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>À distance</translation>
    </message>
    <message>
        <source>The first steps</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Les premiers pas</translation>
    </message>
    <message>
        <source>On your own</source>
        <extracomment>[screens/doors, screens/home]</extracomment>
        <translation>En solo</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>[screens/doors, screens/settings]</extracomment>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Language, sound, colours</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Langue, son, couleurs</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>[screens/doors, screens/help]</extracomment>
        <translation>Règles</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>[screens/doors, screens/help]</extracomment>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Workshop</source>
        <extracomment>[screens/doors, workshop/workshop]</extracomment>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Dessine les tiennes</translation>
    </message>
    <message>
        <source>Print new cards</source>
        <extracomment>For people who own the board game, with its real pieces. [screens/doors]</extracomment>
        <translation>Cartes à imprimer</translation>
    </message>
    <message>
        <source>For the real pieces</source>
        <extracomment>For people who own the board game, with its real pieces. [screens/doors]</extracomment>
        <translation>Pour les vraies pièces</translation>
    </message>
    <message>
        <source>Everything in one file</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Tout dans un fichier</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button: close the game. [screens/doors]</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>See you soon!</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>À bientôt !</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that leads to the settings, the workshop and the like. [screens/doors, screens/home]</extracomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A heading in the rules: roll the die. [screens/help]</extracomment>
        <translation>Lance le dé</translation>
    </message>
    <message>
        <source>Everyone turns up a card of their own level. One roll of the die picks the task on every card.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Chacun retourne une carte de son niveau. Un seul lancer de dé choisit le défi sur toutes les cartes.</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>A heading in the rules, and a verb. [screens/help]</extracomment>
        <translation>Construis</translation>
    </message>
    <message>
        <source>Fill the light area as high as its frame, usually two layers: no gaps, and nothing sticking out.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Remplis la zone claire jusqu’en haut du cadre, souvent deux étages&#xa0;: aucun trou, et rien qui dépasse.</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A heading in the rules, and a verb. [screens/help]</extracomment>
        <translation>Fais la course</translation>
    </message>
    <message>
        <source>All build at once, or in turn if they share a mouse. If nobody solves their task, everyone gets a second chance.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Tous construisent en même temps, ou à tour de rôle avec une seule souris. Si personne ne réussit, il y a une deuxième chance.</translation>
    </message>
    <message>
        <source>Win gems</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Gagne des gemmes</translation>
    </message>
    <message>
        <source>The fastest gets a sapphire, the second an amber. Everyone who solved also draws a gem from the bag.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Un saphir pour la 1re place, un ambre pour la 2e. Tous ceux qui ont réussi piochent aussi une gemme.</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>A heading in the rules: count the points. [screens/help]</extracomment>
        <translation>Compte</translation>
    </message>
    <message>
        <source>After nine rounds the most points win. A tie is played off: the first to solve one more card wins.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Après neuf manches, le meilleur score gagne. Égalité&#xa0;? Le premier à réussir une carte de plus gagne.</translation>
    </message>
    <message>
        <source>Low pieces first</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Le bas d’abord</translation>
    </message>
    <message>
        <source>A piece sinks as low as it fits, even under an overhang. One for the top layer needs something under it.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Une pièce descend le plus bas possible, même sous une autre. Pour rester en haut, il lui faut un appui.</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again to drop it. Cubes that don’t fit are crossed. Esc puts it back.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Fais glisser une pièce, ou clique pour la prendre et la poser. Les cubes qui gênent sont barrés. Échap la remet.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>A heading, and a verb: turn a piece. [screens/help, table/legend]</extracomment>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Tumble it: drag its picture, or drag with the right button. The wheel spins it. Or press Q, W, E, A, S or D.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Fais glisser son image, ou glisse avec le clic droit. Ou utilise la molette, ou Q, W, E, A, S, D (AZERTY&#xa0;: A, Z, E, Q, S, D).</translation>
    </message>
    <message>
        <source>Hold the piece over a square. Each press turns it to the next way that fits there.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Tiens la pièce sur une case. À chaque appui, elle prend un autre sens qui rentre.</translation>
    </message>
    <message>
        <source>With a finger</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Avec le doigt</translation>
    </message>
    <message>
        <source>Drag a piece, or tap it and then a square. Drag the bare table to look round.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Fais glisser une pièce, ou touche-la puis touche une case. Fais glisser la table pour tourner autour.</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <extracomment>[screens/help, phone]</extracomment>
        <translation>Sans souris</translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, Enter drops it, and Shift with the arrows looks round.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Un chiffre ou Espace prend une pièce, les flèches la déplacent, Entrée la pose. Maj et les flèches tournent la vue.</translation>
    </message>
    <message>
        <source>More keys</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Autres touches</translation>
    </message>
    <message>
        <source>{undo} undoes, {redo} redoes, C clears the card, R resets the view, H gives a hint, and Esc pauses.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>{undo} annule, {redo} rétablit, C vide la carte, R recentre la vue, H donne un indice, Échap met en pause.</translation>
    </message>
    <message>
        <source>Ubongo Desktop, version {version}</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Ubongo Desktop, version {version}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Logiciel libre sous licence MIT. Il utilise Qt et PySide6 sous licence LGPL, version 3.</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>How to use the mouse, the keys and the fingers. [screens/help, phone]</extracomment>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A tab: about this program. [screens/help]</extracomment>
        <translation>À propos</translation>
    </message>
    <message>
        <source>F1 brings you here from anywhere, and Esc takes you back.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>F1 t’amène ici à tout moment, et Échap te ramène.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more games</source>
        <extracomment>For one: “{n} more game” [screens/home]</extracomment>
        <translation>
            <numerusform>{n} autre partie</numerusform>
            <numerusform>{n} autres parties</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} left you a card</source>
        <extracomment>{name} is a player. Below it stands the name of the card. [screens/home]</extracomment>
        <translation>{name} t’offre une carte</translation>
    </message>
    <message>
        <source>A card for you</source>
        <extracomment>{name} is a player. Below it stands the name of the card. [screens/home]</extracomment>
        <translation>Une carte pour toi</translation>
    </message>
    <message>
        <source>Open it</source>
        <extracomment>A button: look at the card that somebody left for you. [screens/home]</extracomment>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Has the reply come?</source>
        <extracomment>Above &quot;Paste it here&quot;: the reply to a challenge that the player has sent. [screens/home]</extracomment>
        <translation>La réponse est là&#xa0;?</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <extracomment>Above &quot;Paste it here&quot;: the reply to a challenge that the player has sent. [screens/home]</extracomment>
        <translation>Colle-la ici</translation>
    </message>
    <message>
        <source>New here? It takes two minutes to learn.</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Tu débutes&#xa0;? Apprends en deux minutes.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The largest button of the home screen: start a match. [screens/home]</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>A match for 2 to 4</source>
        <extracomment>Under &quot;Play&quot;: with other people, or against the computer. [screens/home]</extracomment>
        <translation>Une partie de 2 à 4</translation>
    </message>
    <message>
        <source>Task of the day, and more</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Le défi du jour, et plus</translation>
    </message>
    <message>
        <source>You have been to every stop!</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Tu as fait toutes les étapes&#xa0;!</translation>
    </message>
    <message>
        <source>Draw a gem</source>
        <extracomment>Take one from the bag, without looking. [match/round_end, screens/home, box/bag]</extracomment>
        <translation>Piocher une gemme</translation>
    </message>
    <message>
        <source>Chest</source>
        <extracomment>A treasure chest, for a player&apos;s gems. [screens/home, journey/map]</extracomment>
        <translation>Coffre</translation>
    </message>
    <message>
        <source>A ruby!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Un rubis&#xa0;!</translation>
    </message>
    <message>
        <source>A sapphire!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Un saphir&#xa0;!</translation>
    </message>
    <message>
        <source>An emerald!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Une émeraude&#xa0;!</translation>
    </message>
    <message>
        <source>An amber!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Un ambre&#xa0;!</translation>
    </message>
    <message>
        <source>{points} to go until: {look}</source>
        <extracomment>{look} is a decoration for the table or the pieces, such as Beach. {points} is such as &quot;7 points&quot;. [journey/chest]</extracomment>
        <translation>Encore {points} pour : {look}</translation>
    </message>
    <message>
        <source>Reach in again.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Pioche encore.</translation>
    </message>
    <message>
        <source>It goes in your chest.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Hop, dans ton coffre&#xa0;!</translation>
    </message>
    <message>
        <source>Solve a stop or the task of the day to draw a gem.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Réussis une étape ou le défi du jour pour piocher une gemme.</translation>
    </message>
    <message>
        <source>{name}’s chest</source>
        <extracomment>{name} is a player&apos;s name. [journey/chest]</extracomment>
        <translation>{name} et son coffre</translation>
    </message>
    <message>
        <source>Every gem from your matches, the journey and the daily task. They are yours for good.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Toutes les gemmes de tes parties, du voyage et du défi du jour. Elles sont à toi pour toujours.</translation>
    </message>
    <message>
        <source>Piece {number}</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>Pièce {number}</translation>
    </message>
    <message numerus="yes">
        <source>{n} cubes</source>
        <extracomment>For one: “{n} cube” [journey/choose]</extracomment>
        <translation>
            <numerusform>{n} cube</numerusform>
            <numerusform>{n} cubes</numerusform>
        </translation>
    </message>
    <message>
        <source>Which pieces fill the glowing space? Pick them.</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>Quelles pièces remplissent l’espace qui brille&#xa0;? Choisis-les.</translation>
    </message>
    <message>
        <source>These fit!</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>Celles-ci&#xa0;!</translation>
    </message>
    <message>
        <source>Begin like this:</source>
        <extracomment>[journey/guide]</extracomment>
        <translation>Commence ainsi&#xa0;:</translation>
    </message>
    <message>
        <source>Not like this:</source>
        <extracomment>Stands above the picture of a solution that may not be built again. [journey/guide]</extracomment>
        <translation>Pas comme ça&#xa0;:</translation>
    </message>
    <message>
        <source>Show that again</source>
        <extracomment>[journey/lesson]</extracomment>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Let me try</source>
        <extracomment>[journey/lesson]</extracomment>
        <translation>À moi&#xa0;!</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the lesson&apos;s next picture. [journey/lesson]</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Ours</source>
        <extracomment>Under two pieces that are mirror images: the one in the task, and the one that is not. [journey/lesson]</extracomment>
        <translation>La nôtre</translation>
    </message>
    <message>
        <source>Its twin</source>
        <extracomment>Under two pieces that are mirror images: the one in the task, and the one that is not. [journey/lesson]</extracomment>
        <translation>Sa jumelle</translation>
    </message>
    <message>
        <source>Play stop {number}</source>
        <extracomment>[journey/map]</extracomment>
        <translation>Jouer l’étape {number}</translation>
    </message>
    <message>
        <source>Jump to {land}</source>
        <extracomment>Offered to a player who is good already. {land} is a land on the map, such as Mirror Lake. [journey/map]</extracomment>
        <translation>Raccourci&#xa0;: {land}</translation>
    </message>
    <message>
        <source>A change counts from the next round on.</source>
        <extracomment>[match/levels]</extracomment>
        <translation>Un changement compte dès la manche suivante.</translation>
    </message>
    <message>
        <source>Levels and hints</source>
        <extracomment>[match/levels]</extracomment>
        <translation>Niveaux et indices</translation>
    </message>
    <message>
        <source>The game picks</source>
        <extracomment>In a list of steps: the game picks the step that suits the player. [match/levels]</extracomment>
        <translation>Le jeu choisit</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <extracomment>[match/levels, match/seat_choices]</extracomment>
        <translation>Avec indices</translation>
    </message>
    <message>
        <source>What does {name} build with?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>Avec quoi construit {name} ?</translation>
    </message>
    <message>
        <source>Use the cards from the box</source>
        <extracomment>A tick box: the player takes the board game&apos;s printed cards, and the screen shows only the die. [match/seat_choices]</extracomment>
        <translation>Prendre les cartes de la boîte</translation>
    </message>
    <message>
        <source>What does {name} call “Ubongo!” with?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>Avec quoi {name} crie « Ubongo! » ?</translation>
    </message>
    <message>
        <source>Build with your own pieces, and press your button when you are done.</source>
        <extracomment>[table/guest_lobby, match/seat_choices]</extracomment>
        <translation>Construis avec tes propres pièces et appuie sur ton bouton quand tu as fini.</translation>
    </message>
    <message>
        <source>Youngest: rolls first</source>
        <extracomment>A tick box about one player. [match/seat_choices]</extracomment>
        <translation>Plus jeune : lance en premier</translation>
    </message>
    <message>
        <source>Which cards does {name} get?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>Quelles cartes reçoit {name} ?</translation>
    </message>
    <message>
        <source>Everyone picks a level. Level 1 is the easiest.</source>
        <extracomment>[match/seat_choices, cards/rules_panel]</extracomment>
        <translation>Chacun choisit son niveau. Le niveau 1 est le plus facile.</translation>
    </message>
    <message>
        <source>Own pace</source>
        <extracomment>Under a card&apos;s back in an even race: the game picks cards that suit the player&apos;s pace. [match/seat_choices, people/seat_card]</extracomment>
        <translation>Adapté</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>This player has left the match. [table/seat_words]</extracomment>
        <translation>A quitté</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player whose phone does not answer. [table/guest_lobby, table/seat_words, match/setup]</extracomment>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Watching</source>
        <extracomment>This player is not building in this round. [table/seat_words]</extracomment>
        <translation>Regarde</translation>
    </message>
    <message>
        <source>Waiting for {names}…</source>
        <extracomment>[table/guest_lobby, table/guest_match, table/seat_words, match/setup]</extracomment>
        <translation>On attend {names}…</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>[table/guest_match, table/seat_words, table/table, phone]</extracomment>
        <translation>En pause</translation>
    </message>
    <message>
        <source>{name}, roll the die!</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>{name}, lance le dé&#xa0;!</translation>
    </message>
    <message>
        <source>{name} rolls the die</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>{name} lance le dé</translation>
    </message>
    <message>
        <source>Anybody may roll the die</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>N’importe qui peut lancer le dé</translation>
    </message>
    <message>
        <source>Everyone is away</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Tout le monde est hors ligne</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <extracomment>[table/guest_lobby, table/guest_match, table/guest_team, table/guest_tiles, table/seat_words]</extracomment>
        <translation>Prépare-toi…</translation>
    </message>
    <message>
        <source>Second chance: {name}</source>
        <extracomment>A heading: it is that player&apos;s turn to try again. [table/seat_words]</extracomment>
        <translation>Deuxième chance&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <extracomment>[match/race, table/seat_words]</extracomment>
        <translation>À toi, {name}</translation>
    </message>
    <message>
        <source>Nobody has solved theirs, so the glass is turned once more. Your card is as you left it.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Personne n’a réussi, alors on retourne le sablier. Ta carte est comme tu l’as laissée.</translation>
    </message>
    <message>
        <source>Your card shows when you turn the hourglass.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Ta carte apparaît quand tu retournes le sablier.</translation>
    </message>
    <message>
        <source>One roll picks the task on everyone’s card.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Un seul lancer choisit le défi sur toutes les cartes.</translation>
    </message>
    <message>
        <source>This is an even race. The first rounds find out which cards suit you.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>C’est une course équilibrée. Les premières manches servent à trouver les cartes qu’il te faut.</translation>
    </message>
    <message>
        <source>This is an even race. Everyone gets cards that suit their own pace.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>C’est une course équilibrée. Chacun reçoit des cartes adaptées à son rythme.</translation>
    </message>
    <message>
        <source>The printer does not answer. You can save a PDF instead.</source>
        <extracomment>[view/printer]</extracomment>
        <translation>L’imprimante ne répond pas. Tu peux enregistrer un PDF à la place.</translation>
    </message>
    <message>
        <source>From last place to first!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>De la dernière à la première place !</translation>
    </message>
    <message>
        <source>The quickest build: {time}!</source>
        <extracomment>{time} is such as &quot;12.5 s&quot;. [match/podium]</extracomment>
        <translation>La construction la plus rapide : {time} !</translation>
    </message>
    <message>
        <source>Every card solved!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Toutes les cartes résolues !</translation>
    </message>
    <message numerus="yes">
        <source>First in {n} rounds!</source>
        <extracomment>For one: “First in {n} round!” [match/podium]</extracomment>
        <translation>
            <numerusform>En tête dans {n} manche !</numerusform>
            <numerusform>En tête dans {n} manches !</numerusform>
        </translation>
    </message>
    <message>
        <source>The most rubies!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Le plus de rubis !</translation>
    </message>
    <message>
        <source>Best time: {time}</source>
        <extracomment>This player&apos;s quickest build of the match. {time} is such as &quot;12.5 s&quot;. [match/podium]</extracomment>
        <translation>Meilleur temps : {time}</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Comment voulez-vous jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Place {number}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>[table/guest_lobby, match/setup]</extracomment>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>More rules</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Plus de règles</translation>
    </message>
    <message>
        <source>{hands} for {name}</source>
        <extracomment>A button that gives a player something else to build with, such as &quot;Keyboard for Ema&quot;. [match/setup]</extracomment>
        <translation>{hands} pour {name}</translation>
    </message>
    <message>
        <source>Then {name} need not wait.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Ainsi, {name} n’a pas à attendre.</translation>
    </message>
    <message>
        <source>Takes turns</source>
        <extracomment>Under a picture of the mouse or the keys: this player shares them with another. [match/setup]</extracomment>
        <translation>Tour à tour</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Se prépare…</translation>
    </message>
    <message>
        <source>Ready!</source>
        <extracomment>[match/setup, phone]</extracomment>
        <translation>C’est bon&#xa0;!</translation>
    </message>
    <message>
        <source>Point a phone’s camera at the code.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Vise le code avec l’appareil photo d’un téléphone.</translation>
    </message>
    <message>
        <source>A match needs two players. The computer can be one.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Il faut deux joueurs. L’ordinateur peut en être un.</translation>
    </message>
    <message>
        <source>At least one player must be a person.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Il faut au moins une vraie personne.</translation>
    </message>
    <message>
        <source>Whoever shares must wait.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Qui partage doit attendre.</translation>
    </message>
    <message>
        <source>Everyone builds at once.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Tout le monde construit en même temps.</translation>
    </message>
    <message>
        <source>Click a face.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Clique sur un visage.</translation>
    </message>
    <message>
        <source>There are no players yet.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Il n’y a pas encore de joueurs.</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Qui s’assoit ici&#xa0;?</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Qui es-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Keeps pace with you</source>
        <extracomment>Said of a computer rival. [screens/players]</extracomment>
        <translation>Suit ton rythme</translation>
    </message>
    <message>
        <source>Computer rivals</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Adversaires virtuels</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>[screens/players, phone]</extracomment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Type your name, and pick a picture and a colour.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Écris ton nom, puis choisis une image et une couleur.</translation>
    </message>
    <message>
        <source>A new rank for {name}!</source>
        <extracomment>Above the name of the rank. {name} is a player. [screens/reward]</extracomment>
        <translation>Nouveau rang pour {name} !</translation>
    </message>
    <message>
        <source>A new table for {name}!</source>
        <extracomment>Above the name of a new top for the table that the game is played on. {name} is a player. [screens/reward]</extracomment>
        <translation>Nouvelle table pour {name}&#xa0;!</translation>
    </message>
    <message>
        <source>A new look for {name}!</source>
        <extracomment>Above the name of a decoration for the pieces. {name} is a player. [screens/reward]</extracomment>
        <translation>Nouveau décor pour {name} !</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <extracomment>A button that closes a screen of good news. [screens/reward]</extracomment>
        <translation>Hourra !</translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>A button: play with the new look from now on. [screens/reward]</extracomment>
        <translation>L’utiliser</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>[screens/reward]</extracomment>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Like the system</source>
        <extracomment>In the list of languages: the same one as the computer. [screens/settings]</extracomment>
        <translation>Comme l’ordinateur</translation>
    </message>
    <message>
        <source>Mute ({keys})</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Couper le son ({keys})</translation>
    </message>
    <message>
        <source>Less motion</source>
        <extracomment>A tick box: fewer animations. [screens/settings]</extracomment>
        <translation>Moins d’animations</translation>
    </message>
    <message>
        <source>Dark, with high contrast</source>
        <extracomment>A tick box: the whole game in black, with light words and clear edges. [screens/settings]</extracomment>
        <translation>Sombres, très contrastées</translation>
    </message>
    <message>
        <source>Full screen ({keys})</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Plein écran ({keys})</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>[controller/preferences, screens/settings]</extracomment>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>[screens/settings, phone]</extracomment>
        <translation>Son</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Turning</source>
        <extracomment>In the settings: how pieces are turned. [screens/settings]</extracomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Change what you like. It takes effect at once.</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Change ce que tu veux. Ça marche tout de suite.</translation>
    </message>
    <message>
        <source>The clock has stopped. Go on when you are ready.</source>
        <extracomment>[table/table, phone]</extracomment>
        <translation>Le temps est arrêté. Reprends quand tu veux.</translation>
    </message>
    <message>
        <source>You were on the right track.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>Tu étais sur la bonne voie.</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>Parties</translation>
    </message>
    <message>
        <source>See the lesson</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Voir la leçon</translation>
    </message>
    <message>
        <source>Practise it</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>This trick would save you the most time: {trick}</source>
        <extracomment>{trick} is a sentence, such as &quot;Flat pieces can stand up.&quot; [alone/progress]</extracomment>
        <translation>Cette astuce te ferait gagner le plus de temps&#xa0;: {trick}</translation>
    </message>
    <message>
        <source>Finish a match, and it shows here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Termine une partie, et elle s’affichera ici.</translation>
    </message>
    <message>
        <source>Figures: {name}</source>
        <extracomment>A heading over the figures that this player has built. [alone/shelf]</extracomment>
        <translation>Figures : {name}</translation>
    </message>
    <message>
        <source>Pick a figure, and build it. Then it stands on your shelf.</source>
        <extracomment>[alone/shelf]</extracomment>
        <translation>Choisis une figure et construis-la. Elle ira sur ton étagère.</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>[alone/practice, screens/doors, cards/rules_panel, view/words]</extracomment>
        <translation>Figures</translation>
    </message>
    <message>
        <source>Fill your shelf</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Remplis ton étagère</translation>
    </message>
    <message>
        <source>A phone is away. Its seat is freed in {seconds} s.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Un téléphone ne répond pas. Sa place sera libérée dans {seconds}&#xa0;s.</translation>
    </message>
    <message>
        <source>Bring a player back</source>
        <extracomment>A heading over the faces of removed players. [screens/players]</extracomment>
        <translation>Faire revenir un joueur</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The 3D table with the card on it, for screen readers. [table/play, phone]</extracomment>
        <translation>La table</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>[table/rail, phone]</extracomment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <extracomment>[table/rail, phone]</extracomment>
        <translation>Recentrer la vue</translation>
    </message>
    <message>
        <source>Turns the piece until it fits where you hold it ({key})</source>
        <extracomment>[table/rail]</extracomment>
        <translation>Tourne la pièce pour qu’elle rentre là où tu la tiens ({key})</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>[table/rail, cards/rules_panel, phone]</extracomment>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>On pages of their own</source>
        <extracomment>A tick box after &quot;Solutions&quot;: print them, on separate pages. [workshop/printing]</extracomment>
        <translation>Sur des pages à part</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Edge of one cube</source>
        <extracomment>Its length in millimetres. [workshop/printing]</extracomment>
        <translation>Côté d’un cube</translation>
    </message>
    <message>
        <source>Solutions</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [workshop/printing, cards/choice_list]</extracomment>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Preview</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Print cards</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Imprimer des cartes</translation>
    </message>
    <message>
        <source>Measure a cube of your pieces. Print at 100 %, and check the ruler on the page.</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Mesure un cube de tes pièces. Imprime à 100&#xa0;% et vérifie la règle sur la page.</translation>
    </message>
    <message>
        <source>The area: arrows move, Space draws</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>La zone&#xa0;: flèches pour bouger, Espace pour dessiner</translation>
    </message>
    <message>
        <source>Family set</source>
        <extracomment>A set of pieces. [workshop/workshop]</extracomment>
        <translation>Jeu famille</translation>
    </message>
    <message>
        <source>Classic set</source>
        <extracomment>A set of pieces. [workshop/workshop]</extracomment>
        <translation>Jeu classique</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button: open a file. There is little room. [workshop/workshop]</extracomment>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button: paste from the clipboard. There is little room. [workshop/workshop]</extracomment>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Wipe</source>
        <extracomment>A button: rub out the whole drawing. There is little room. [workshop/workshop]</extracomment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Layers</source>
        <extracomment>Before the numbers 1 to 4: how many layers high the area is filled. [workshop/workshop]</extracomment>
        <translation>Étages</translation>
    </message>
    <message>
        <source>Pieces</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [workshop/workshop, cards/choice_list, widgets/look_chooser]</extracomment>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Choices of pieces</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Lots de pièces</translation>
    </message>
    <message>
        <source>Pieces apart</source>
        <extracomment>A tick box: draw the solution with gaps between its pieces. [workshop/workshop]</extracomment>
        <translation>Écarter les pièces</translation>
    </message>
    <message>
        <source>Previous solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Solution précédente</translation>
    </message>
    <message>
        <source>Next solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Solution suivante</translation>
    </message>
    <message>
        <source>Add to card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Sur ma carte</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>A button: play this task. There is little room. [workshop/workshop]</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Voir une solution</translation>
    </message>
    <message>
        <source>My card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Ma carte</translation>
    </message>
    <message>
        <source>The card’s name</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nom de la carte</translation>
    </message>
    <message>
        <source>Save card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Draw an area on the squares. Pick what fills it, then play it or put it on a card.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Dessine une zone sur les cases. Choisis ses pièces, puis joue ou mets le défi sur une carte.</translation>
    </message>
    <message>
        <source>Click to take it off the card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Clique pour l’enlever de la carte</translation>
    </message>
    <message>
        <source>Your card has room for six tasks.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Ta carte peut contenir six défis.</translation>
    </message>
    <message>
        <source>The die shows {face}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Le dé indique {face}.</translation>
    </message>
    <message>
        <source>On display: {display} of each. In the bag: {bag}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Sur le présentoir&#xa0;: {display} de chaque. Dans le sac&#xa0;: {bag}.</translation>
    </message>
    <message>
        <source>Your hand is empty.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Ta main est vide.</translation>
    </message>
    <message>
        <source>In your hand: {piece}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Dans ta main&#xa0;: {piece}.</translation>
    </message>
    <message>
        <source>It is beside the card.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Elle est à côté de la carte.</translation>
    </message>
    <message>
        <source>It is at {squares}.</source>
        <extracomment>{squares} is a list such as &quot;bottom: A1 B1; top: A1&quot;. [table/narration]</extracomment>
        <translation>Elle est ici&#xa0;: {squares}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cubes do not fit.</source>
        <extracomment>For one: “{n} cube does not fit.” [table/narration]</extracomment>
        <translation>
            <numerusform>{n} cube ne rentre pas.</numerusform>
            <numerusform>{n} cubes ne rentrent pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left to fill: {squares}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Reste à remplir&#xa0;: {squares}.</translation>
    </message>
    <message>
        <source>The area is full.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>La zone est pleine.</translation>
    </message>
    <message>
        <source>On the table: {pieces}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Sur la table&#xa0;: {pieces}.</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colour of a piece, for screen readers, as in &quot;piece 2, red, 4 cubes&quot;. [table/narration]</extracomment>
        <translation>rouge</translation>
    </message>
    <message>
        <source>dark red</source>
        <extracomment>[table/narration]</extracomment>
        <translation>rouge foncé</translation>
    </message>
    <message>
        <source>green</source>
        <extracomment>[table/narration]</extracomment>
        <translation>verte</translation>
    </message>
    <message>
        <source>pale green</source>
        <extracomment>[table/narration]</extracomment>
        <translation>vert clair</translation>
    </message>
    <message>
        <source>blue</source>
        <extracomment>[table/narration]</extracomment>
        <translation>bleue</translation>
    </message>
    <message>
        <source>dark blue</source>
        <extracomment>[table/narration]</extracomment>
        <translation>bleu foncé</translation>
    </message>
    <message>
        <source>yellow</source>
        <extracomment>[table/narration]</extracomment>
        <translation>jaune</translation>
    </message>
    <message>
        <source>pale yellow</source>
        <extracomment>[table/narration]</extracomment>
        <translation>jaune clair</translation>
    </message>
    <message numerus="yes">
        <source>piece {number}, {colour}, {n} cubes</source>
        <extracomment>For one: “piece {number}, {colour}, {n} cube” [table/narration]</extracomment>
        <translation>
            <numerusform>pièce {number}, {colour}, {n} cube</numerusform>
            <numerusform>pièce {number}, {colour}, {n} cubes</numerusform>
        </translation>
    </message>
    <message>
        <source>Build this task on your card.</source>
        <extracomment>[table/real_station, phone]</extracomment>
        <translation>Construis ce défi sur ta carte.</translation>
    </message>
    <message>
        <source>Race {name}</source>
        <extracomment>A button: build today&apos;s task while a recording of that player builds it too. [building/solver_button]</extracomment>
        <translation>Défier {name}</translation>
    </message>
    <message>
        <source>Your first run sets the record.</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Ton premier sprint fixe le record.</translation>
    </message>
    <message>
        <source>You are past the record!</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Tu as dépassé le record&#xa0;!</translation>
    </message>
    <message>
        <source>Go and beat it!</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>À toi de le battre&#xa0;!</translation>
    </message>
    <message>
        <source>{time} ahead of the record</source>
        <extracomment>{time} is such as &quot;4.5 s&quot;. [building/run_board]</extracomment>
        <translation>{time} d’avance sur le record</translation>
    </message>
    <message>
        <source>{time} behind the record</source>
        <extracomment>{time} is such as &quot;4.5 s&quot;. [building/run_board]</extracomment>
        <translation>{time} de retard sur le record</translation>
    </message>
    <message>
        <source>Tasks solved</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Défis réussis</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>The best result so far. [building/run_board]</extracomment>
        <translation>Record</translation>
    </message>
    <message>
        <source>The build</source>
        <extracomment>The pieces as they are put together, for screen readers. [building/space_view]</extracomment>
        <translation>La construction</translation>
    </message>
    <message>
        <source>Drag it to look round.</source>
        <extracomment>[building/space_view]</extracomment>
        <translation>Fais-la glisser pour tourner autour.</translation>
    </message>
    <message>
        <source>Turn the piece</source>
        <extracomment>[building/turn_pad, phone]</extracomment>
        <translation>Tourner la pièce</translation>
    </message>
    <message>
        <source>Drag the piece here to tumble it.</source>
        <extracomment>[building/turn_pad]</extracomment>
        <translation>Fais glisser la pièce ici pour la faire rouler.</translation>
    </message>
    <message>
        <source>“Another way” for {name}</source>
        <extracomment>A tick box: whether this player has the button &quot;Another way&quot; beside the table. [controller/preferences]</extracomment>
        <translation>«&#xa0;Autre sens&#xa0;» pour {name}</translation>
    </message>
    <message>
        <source>This computer cannot speak</source>
        <extracomment>Under &quot;Read aloud to…&quot;: the computer&apos;s speech service is not installed, or is stuck. [buttons/read_aloud_box]</extracomment>
        <translation>Cet ordinateur ne peut pas parler</translation>
    </message>
    <message>
        <source>No voice for this language</source>
        <extracomment>A tick box: the phone speaks the game&apos;s instructions, for a child who cannot read yet. [buttons/read_aloud_box, phone]</extracomment>
        <translation>Pas de voix pour cette langue</translation>
    </message>
    <message>
        <source>Read aloud to {name}</source>
        <extracomment>A tick box: the computer&apos;s voice reads the game&apos;s words to this player. [buttons/read_aloud_box]</extracomment>
        <translation>Lire tout haut à {name}</translation>
    </message>
    <message>
        <source>Task with {pieces}</source>
        <extracomment>For screen readers. {pieces} is a list of names. [cards/card_grid]</extracomment>
        <translation>Défi avec {pieces}</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A button. [cards/code_box, phone]</extracomment>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Code for a friend:</source>
        <extracomment>[cards/code_box]</extracomment>
        <translation>Code à partager&#xa0;:</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>[cards/code_box, phone]</extracomment>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Like the box</source>
        <extracomment>A match by the rules of the board game, where everyone picks a level. [cards/rules_panel]</extracomment>
        <translation>Comme la boîte</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds, as short as can be. [table/phrases, cards/rules_panel, phone]</extracomment>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>No lucky draws</source>
        <extracomment>A house rule: nobody draws a gem from the bag, so only the places count. [cards/rules_panel]</extracomment>
        <translation>Sans pioche</translation>
    </message>
    <message>
        <source>Nobody draws from the bag, so only the places count.</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>Personne ne pioche dans le sac&#xa0;: seules les places comptent.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Everyone gets cards that suit their own pace, so anyone can win.</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>Chacun a des cartes adaptées à son rythme&#xa0;: tout le monde peut gagner.</translation>
    </message>
    <message>
        <source>The stop before it opens this one.</source>
        <extracomment>Stops are places on the journey&apos;s map. [widgets/land_map]</extracomment>
        <translation>Finis l’étape d’avant pour ouvrir celle-ci.</translation>
    </message>
    <message>
        <source>Wood</source>
        <extracomment>A look for the table. [widgets/look_chooser]</extracomment>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Château</translation>
    </message>
    <message>
        <source>Magic carpet</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Tapis volant</translation>
    </message>
    <message>
        <source>Starry sky</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Ciel étoilé</translation>
    </message>
    <message>
        <source>Plain</source>
        <extracomment>A look for the pieces: no decoration. [widgets/look_chooser]</extracomment>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Stitches</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>Coutures</translation>
    </message>
    <message>
        <source>Rivets</source>
        <extracomment>A look for the pieces: a rivet in each corner. [widgets/look_chooser]</extracomment>
        <translation>Rivets</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>Cadres</translation>
    </message>
    <message>
        <source>Jewels</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>Bijoux</translation>
    </message>
    <message>
        <source>Tables</source>
        <extracomment>Looks for the table that is played on. [widgets/look_chooser]</extracomment>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Points open these. You never have to pay with gems.</source>
        <extracomment>&quot;These&quot; are new looks for the table and the pieces. [widgets/look_chooser]</extracomment>
        <translation>Tes points les débloquent. Tu ne dépenses jamais tes gemmes.</translation>
    </message>
    <message>
        <source>QR code to join the table</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Code QR pour rejoindre la table</translation>
    </message>
    <message>
        <source>Or type this into a browser:</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Ou tape ceci dans un navigateur&#xa0;:</translation>
    </message>
    <message>
        <source>Nobody yet? Phones must be on this computer’s Wi-Fi, not a guest one, and the firewall must let the game in.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Personne&#xa0;? Les téléphones doivent être sur le Wi-Fi de l’ordinateur (pas un Wi-Fi invité), et le pare-feu doit autoriser le jeu.</translation>
    </message>
    <message>
        <source>If a phone asks about “Nearby devices”, or warns you, let it go on.</source>
        <extracomment>&quot;Nearby devices&quot; is Android&apos;s name for a permission. Safari warns that the page is not secure. [people/invitation]</extracomment>
        <translation>Si un téléphone demande «&#xa0;Appareils à proximité&#xa0;» ou t’avertit, laisse-le continuer.</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same Wi-Fi.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Scanne avec un téléphone sur le même Wi-Fi.</translation>
    </message>
    <message>
        <source>There is no higher rank!</source>
        <extracomment>[people/rank]</extracomment>
        <translation>C’est le plus haut rang&#xa0;!</translation>
    </message>
    <message>
        <source>Next rank: {rank}</source>
        <extracomment>[people/rank]</extracomment>
        <translation>Prochain rang&#xa0;: {rank}</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <extracomment>Take this player away from the table. [people/seat_card]</extracomment>
        <translation>Libérer la place</translation>
    </message>
    <message>
        <source>Press a pad’s button</source>
        <extracomment>On a free seat: press a gamepad&apos;s button to sit down here. [people/seat_card]</extracomment>
        <translation>Appuie sur la manette</translation>
    </message>
    <message>
        <source>Add a phone</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>Ajouter un téléphone</translation>
    </message>
    <message>
        <source>Somebody else instead of {name}</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>Remplacer {name}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Small child</source>
        <extracomment>A player of about four to seven, who may not read yet. [people/start_chooser, phone]</extracomment>
        <translation>Petit enfant</translation>
    </message>
    <message>
        <source>Child</source>
        <extracomment>[people/start_chooser, phone]</extracomment>
        <translation>Enfant</translation>
    </message>
    <message>
        <source>Grown-up</source>
        <extracomment>[people/start_chooser, phone]</extracomment>
        <translation>Adulte</translation>
    </message>
    <message>
        <source>Mean solving time over the days, in seconds</source>
        <extracomment>[widgets/plots]</extracomment>
        <translation>Temps moyen au fil des jours, en secondes</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <extracomment>[alone/practice, table/guest_lobby, view/words]</extracomment>
        <translation>Niveau {level}</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>For one: “{n} point” [table/guest_tiles, view/words]</extracomment>
        <translation>
            <numerusform>{n} point</numerusform>
            <numerusform>{n} points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tasks</source>
        <extracomment>For one: “{n} task” [view/words]</extracomment>
        <translation>
            <numerusform>{n} défi</numerusform>
            <numerusform>{n} défis</numerusform>
        </translation>
    </message>
    <message>
        <source>Task {number} of {tasks}</source>
        <extracomment>[alone/duel]</extracomment>
        <translation>Défi {number} sur {tasks}</translation>
    </message>
    <message>
        <source>{name} challenges you!</source>
        <extracomment>[alone/challenge_race, view/words, network/challenge_page, phone]</extracomment>
        <translation>{name} te provoque en duel !</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>1er</translation>
    </message>
    <message>
        <source>2nd</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>2e</translation>
    </message>
    <message>
        <source>3rd</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>3e</translation>
    </message>
    <message>
        <source>4th</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>4e</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>[view/phrasing]</extracomment>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>ruby</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>rubis</translation>
    </message>
    <message>
        <source>sapphire</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>saphir</translation>
    </message>
    <message>
        <source>emerald</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>émeraude</translation>
    </message>
    <message>
        <source>amber</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>ambre</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <extracomment>The name of the slowest computer rival. The other four are animals too. [view/phrasing, phone]</extracomment>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Warthog</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Phacochère</translation>
    </message>
    <message>
        <source>Zebra</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Zèbre</translation>
    </message>
    <message>
        <source>Gazelle</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Gazelle</translation>
    </message>
    <message>
        <source>Cheetah</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Guépard</translation>
    </message>
    <message>
        <source>The deck</source>
        <extracomment>The game&apos;s own 144 cards. [view/words]</extracomment>
        <translation>Le paquet</translation>
    </message>
    <message>
        <source>Endless cards</source>
        <extracomment>[view/words]</extracomment>
        <translation>Cartes sans fin</translation>
    </message>
    <message>
        <source>Five pieces</source>
        <extracomment>A kind of cards, whose tasks have five pieces. [view/words]</extracomment>
        <translation>Cinq pièces</translation>
    </message>
    <message>
        <source>Three layers</source>
        <extracomment>A kind of cards, whose tasks are three layers high. [view/words]</extracomment>
        <translation>Trois étages</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <extracomment>[view/words]</extracomment>
        <translation>Pièces classiques</translation>
    </message>
    <message>
        <source>Spin left</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Tourner à gauche</translation>
    </message>
    <message>
        <source>Spin right</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Tourner à droite</translation>
    </message>
    <message>
        <source>Tip away</source>
        <extracomment>Roll the piece over, away from the player. [view/words, phone]</extracomment>
        <translation>Basculer vers le fond</translation>
    </message>
    <message>
        <source>Tip towards you</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Basculer vers toi</translation>
    </message>
    <message>
        <source>Tip left</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Basculer à gauche</translation>
    </message>
    <message>
        <source>Tip right</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Basculer à droite</translation>
    </message>
    <message>
        <source>Play-off</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Départage</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <extracomment>[table/seat_words, phone]</extracomment>
        <translation>Manche {number} sur {rounds}</translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes</source>
        <extracomment>For one: “{n} minute” [view/words]</extracomment>
        <translation>
            <numerusform>{n} minute</numerusform>
            <numerusform>{n} minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Most tasks in {n} minutes</source>
        <extracomment>For one: “Most tasks in {n} minute” [table/phrases]</extracomment>
        <translation>
            <numerusform>Le plus de défis en {n} minute</numerusform>
            <numerusform>Le plus de défis en {n} minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fastest {n} tasks</source>
        <extracomment>For one: “Fastest {n} task” [table/phrases]</extracomment>
        <translation>
            <numerusform>{n} défi au plus vite</numerusform>
            <numerusform>{n} défis au plus vite</numerusform>
        </translation>
    </message>
    <message>
        <source>This is an unofficial fan project. Ubongo 3D Family is a game by Grzegorz Rejchtman, and Ubongo is a trademark of its publisher, KOSMOS. Neither has any part in this program. Its cards, pictures, sounds and words are its own.</source>
        <extracomment>[view/words]</extracomment>
        <translation>Ceci est un projet de fans non officiel. Ubongo 3D Family est un jeu de Grzegorz Rejchtman, et Ubongo est une marque de son éditeur, KOSMOS. Aucun des deux n’a participé à ce programme, qui a ses propres cartes, images, sons et textes.</translation>
    </message>
    <message>
        <source>something in it is missing or wrong: {why}</source>
        <extracomment>An error: no capital, no full stop. About a JSON file. {why} is in English, and names the place in the file. [content/codec]</extracomment>
        <translation>quelque chose y manque ou est faux&#xa0;: {why}</translation>
    </message>
    <message>
        <source>{name} cannot name a piece: use letters and digits, with no comma</source>
        <extracomment>An error: no capital, no full stop. [content/codec]</extracomment>
        <translation>{name} ne peut pas être un nom de pièce&#xa0;: utilise des lettres et des chiffres, sans virgule</translation>
    </message>
    <message>
        <source>each of the die&apos;s six faces must lead to one task</source>
        <extracomment>An error: no capital, no full stop. [content/codec, puzzle/card]</extracomment>
        <translation>chacune des six faces du dé doit mener à un défi</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>An error: no capital, no full stop. {cause} is another error, such as &quot;it is empty&quot;, in which &quot;it&quot; is this file. [content/text, files/backup_file]</extracomment>
        <translation>{file}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>c’est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>it cannot be read ({why})</source>
        <extracomment>An error: no capital, no full stop. [content/text, files/backup_file]</extracomment>
        <translation>lecture impossible ({why})</translation>
    </message>
    <message>
        <source>this is a picture, not a text file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>c’est une image, pas un fichier texte</translation>
    </message>
    <message>
        <source>this is a workbook or an archive: save it as CSV or plain text</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>c’est un classeur ou une archive&#xa0;: enregistre en CSV ou en texte brut</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>ce n’est pas un fichier texte</translation>
    </message>
    <message>
        <source>it is empty</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a file. [content/text]</extracomment>
        <translation>il est vide</translation>
    </message>
    <message>
        <source>it is past the limit of {size} KiB</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a file, or pasted text. [content/text]</extracomment>
        <translation>la limite de {size}&#xa0;Kio est dépassée</translation>
    </message>
    <message>
        <source>line {line} has a letter that cannot be read: save the file as UTF-8</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>la ligne {line} a un caractère illisible&#xa0;: enregistre le fichier en UTF-8</translation>
    </message>
    <message>
        <source>line {line} is not valid JSON ({why})</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>la ligne {line} n’est pas du JSON valide ({why})</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>le JSON a trop de niveaux imbriqués</translation>
    </message>
    <message>
        <source>a number in it is far too long</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>il contient un nombre bien trop long</translation>
    </message>
    <message>
        <source>the key {key} is repeated</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>la clé {key} est en double</translation>
    </message>
    <message>
        <source>no card has the ID {id}: check each letter</source>
        <extracomment>An error: no capital, no full stop. [cards/card_ids]</extracomment>
        <translation>aucune carte n’a le numéro {id} : vérifie chaque lettre</translation>
    </message>
    <message>
        <source>the code is empty</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>le code est vide</translation>
    </message>
    <message>
        <source>that is too long to be a task code</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>c’est trop long pour un code de défi</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [cards/choice_list]</extracomment>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Who has beaten whom, and the last matches</source>
        <extracomment>[people/family_table]</extracomment>
        <translation>Qui a battu qui, et les dernières parties</translation>
    </message>
    <message>
        <source>a task code never has {letter} in it</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>un code de défi ne contient jamais {letter}</translation>
    </message>
    <message>
        <source>this code comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>ce code vient d’une version plus récente du jeu</translation>
    </message>
    <message>
        <source>this code has a slip in it: a letter is wrong, missing or one too many</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>il y a une erreur dans ce code&#xa0;: une lettre est fausse, en moins ou en trop</translation>
    </message>
    <message>
        <source>there is no level {level}: the levels are 1 to 4</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>il n’y a pas de niveau {level}&#xa0;: les niveaux vont de 1 à 4</translation>
    </message>
    <message>
        <source>there is no strength {strength}: the strengths are 1 to 5</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>il n’y a pas de force {strength}&#xa0;: les forces vont de 1 à 5</translation>
    </message>
    <message>
        <source>only a rival can be made as good as a player</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>seul un adversaire virtuel peut suivre le rythme d’un joueur</translation>
    </message>
    <message>
        <source>there is no step {step}: the steps are 1 to 12</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>il n’y a pas de palier {step}&#xa0;: les paliers vont de 1 à 12</translation>
    </message>
    <message>
        <source>a match needs 2 to 4 seats, not {count}</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>une partie se joue de 2 à 4, pas à {count}</translation>
    </message>
    <message>
        <source>a match needs 3, 5 or 9 rounds, some sand, and the youngest at the table</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>il faut 3, 5 ou 9 manches, du sable, et le ou la plus jeune à table</translation>
    </message>
    <message>
        <source>nobody solved in {count} play-offs: these rivals need more than {seconds} s of sand</source>
        <extracomment>An error: no capital, no full stop. [play/report]</extracomment>
        <translation>personne n’a réussi en {count} départages&#xa0;: il faut à ces adversaires plus de {seconds}&#xa0;s de sable</translation>
    </message>
    <message>
        <source>the area has no squares</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space, files/area_file]</extracomment>
        <translation>la zone n’a aucune case</translation>
    </message>
    <message>
        <source>the area is {width} x {depth} squares, past the limit of {most} x {most}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space]</extracomment>
        <translation>la zone fait {width} x {depth} cases, et la limite est de {most} x {most}</translation>
    </message>
    <message>
        <source>{layers} layers are past the limit: use 1 to {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many layers (5)&quot;. [puzzle/space]</extracomment>
        <translation>nombre d’étages impossible ({layers})&#xa0;: il en faut de 1 à {most}</translation>
    </message>
    <message>
        <source>{cubes} cubes to fill are past the limit of {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many cubes (34)&quot;. [puzzle/space]</extracomment>
        <translation>trop de cubes à remplir ({cubes})&#xa0;: la limite est de {most}</translation>
    </message>
    <message>
        <source>the pieces&apos; cubes ({cubes}) do not match the cubes to fill ({room})</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>les cubes des pièces ({cubes}) ne correspondent pas aux cubes à remplir ({room})</translation>
    </message>
    <message>
        <source>Layer</source>
        <extracomment>Before the numbers 1 to 8: which layer of a figure is being drawn. There is little room. [workshop/workshop]</extracomment>
        <translation>Étage</translation>
    </message>
    <message>
        <source>unknown set {name}: use family, classic, soma or the path of a file</source>
        <extracomment>An error: no capital, no full stop. The words family, classic and soma are typed, so they stay in English. [content/box]</extracomment>
        <translation>jeu de pièces inconnu, {name}&#xa0;: écris family, classic, soma ou le chemin d’un fichier</translation>
    </message>
    <message>
        <source>the tasks of a card must share one area</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>les défis d’une carte doivent avoir la même zone</translation>
    </message>
    <message>
        <source>a card holds one to six tasks</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>une carte contient de un à six défis</translation>
    </message>
    <message>
        <source>{mark} cannot stand in a drawing: use # for a square and . for none</source>
        <extracomment>An error: no capital, no full stop. [puzzle/drawing]</extracomment>
        <translation>{mark} n’a pas sa place dans un dessin&#xa0;: écris # pour une case et . pour un vide</translation>
    </message>
    <message>
        <source>piece {name} has the unknown colour {colour}: use red, green, blue or yellow</source>
        <extracomment>An error: no capital, no full stop. The four colours are typed in a file, so they stay in English. [puzzle/pieces]</extracomment>
        <translation>la pièce {name} a une couleur inconnue, {colour}&#xa0;: écris red, green, blue ou yellow</translation>
    </message>
    <message>
        <source>piece {name} has no cubes</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>la pièce {name} n’a aucun cube</translation>
    </message>
    <message>
        <source>piece {name} is past the limit of {most} cubes</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>la pièce {name} dépasse la limite de {most} cubes</translation>
    </message>
    <message>
        <source>piece {name} is in several parts: join its cubes face to face</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>la pièce {name} est en plusieurs morceaux&#xa0;: colle ses cubes face contre face</translation>
    </message>
    <message>
        <source>the set has no pieces</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>ce jeu de pièces est vide</translation>
    </message>
    <message>
        <source>unknown piece {name}: the set has {known}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>pièce inconnue, {name}&#xa0;: ce jeu contient {known}</translation>
    </message>
    <message>
        <source>{count} pieces are past the limit of {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many pieces (17)&quot;. [puzzle/pieces]</extracomment>
        <translation>trop de pièces ({count})&#xa0;: la limite est de {most}</translation>
    </message>
    <message>
        <source>the piece name {name} is repeated</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>le nom de pièce {name} est en double</translation>
    </message>
    <message>
        <source>the figure’s layers ({drawn}) do not match the layers asked for ({layers})</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space]</extracomment>
        <translation>les étages de la figure ({drawn}) ne correspondent pas à ceux demandés ({layers})</translation>
    </message>
    <message>
        <source>the search would pass the limit of 1 GiB of memory: try fewer pieces or squares</source>
        <extracomment>An error: no capital, no full stop. [solver/budget]</extracomment>
        <translation>la recherche dépasserait la limite de 1&#xa0;Gio de mémoire&#xa0;: essaie avec moins de pièces ou de cases</translation>
    </message>
    <message>
        <source>the table cannot listen on {address}: {why}</source>
        <extracomment>An error: no capital, no full stop. [network/addresses]</extracomment>
        <translation>impossible d’ouvrir la table sur {address}&#xa0;: {why}</translation>
    </message>
    <message>
        <source>Something went wrong, and it is not your fault. You can go on playing.</source>
        <extracomment>[startup/crashes]</extracomment>
        <translation>Il y a eu un problème, et ce n’est pas ta faute. Tu peux continuer à jouer.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <extracomment>[startup/crashes]</extracomment>
        <translation>Les détails sont dans {file}.</translation>
    </message>
    <message>
        <source>The game needs OpenGL 3.2, and this computer does not offer it, not even in software. Update the graphics driver.</source>
        <extracomment>[startup/opengl]</extracomment>
        <translation>Le jeu a besoin d’OpenGL 3.2, et cet ordinateur ne l’a pas, même en mode logiciel. Mets à jour le pilote graphique.</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu: {command}</source>
        <extracomment>[startup/opengl]</extracomment>
        <translation>Sur Debian ou Ubuntu&#xa0;: {command}</translation>
    </message>
    <message>
        <source>line {line}: {mark} is neither a square (# x o 1) nor a gap (. - _ 0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_file, files/figure_file]</extracomment>
        <translation>ligne {line}&#xa0;: {mark} n’est ni une case (# x o 1) ni un vide (. - _ 0)</translation>
    </message>
    <message>
        <source>line {line} holds several rows, so the lines may be layers: draw only the bottom layer, with one row in each line</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>la ligne {line} contient plusieurs rangées, donc les lignes sont peut-être des étages&#xa0;: dessine seulement l’étage du bas, avec une rangée par ligne</translation>
    </message>
    <message>
        <source>line {line} is empty: remove it, or write . in it for a row with no squares</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/area_file]</extracomment>
        <translation>la ligne {line} est vide&#xa0;: enlève-la, ou écris . pour une rangée sans cases</translation>
    </message>
    <message>
        <source>line {line}: the cell {cell} holds more than one mark</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>ligne {line}&#xa0;: la cellule {cell} contient plus d’un signe</translation>
    </message>
    <message>
        <source>line {line} is indented unlike the others: start it with . if that is a gap</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/area_file, files/figure_file]</extracomment>
        <translation>la ligne {line} est décalée par rapport aux autres&#xa0;: commence-la par . si c’est un vide</translation>
    </message>
    <message>
        <source>line {line}: the spaces may be gaps or only part the squares: write . for a gap, or no spaces</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>ligne {line}&#xa0;: les espaces sont des vides ou juste des séparations&#xa0;: écris . pour un vide, ou enlève les espaces</translation>
    </message>
    <message>
        <source>line {line}: {mark} may be a square or a gap here: write . for a gap</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>ligne {line}&#xa0;: ici, {mark} peut être une case ou un vide&#xa0;: écris . pour un vide</translation>
    </message>
    <message>
        <source>line {line} may be a title or a row: remove it, or draw it like the rest</source>
        <extracomment>An error: no capital, no full stop. [files/area_lines]</extracomment>
        <translation>la ligne {line} peut être un titre ou une rangée&#xa0;: enlève-la, ou dessine-la comme les autres</translation>
    </message>
    <message>
        <source>line {line}: {text} is not a pair of whole numbers like (2,0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>ligne {line}&#xa0;: {text} n’est pas un couple de nombres entiers comme (2,0)</translation>
    </message>
    <message>
        <source>line {line}: the square {pair} is listed twice</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>ligne {line}&#xa0;: la case {pair} est en double</translation>
    </message>
    <message>
        <source>line {line} may list squares or rows: write squares in round brackets, like (1,0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>la ligne {line} peut donner des cases ou des rangées&#xa0;: écris les cases entre parenthèses, comme (1,0)</translation>
    </message>
    <message>
        <source>this backup comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>cette sauvegarde vient d’une version plus récente du jeu</translation>
    </message>
    <message>
        <source>the game is using this file: pick another</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>le jeu utilise ce fichier&#xa0;: choisis-en un autre</translation>
    </message>
    <message>
        <source>this is not a backup of the game</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>ce n’est pas une sauvegarde du jeu</translation>
    </message>
    <message>
        <source>your results are from a later version of the game: use that one</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>tes résultats viennent d’une version plus récente du jeu&#xa0;: utilise celle-là</translation>
    </message>
    <message>
        <source>another program is using your results: close it, and try again</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>un autre programme utilise tes résultats&#xa0;: ferme-le et réessaie</translation>
    </message>
    <message>
        <source>nothing can be saved just now, so nothing was changed</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>impossible d’enregistrer pour l’instant, donc rien n’a changé</translation>
    </message>
    <message>
        <source>this card comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/card_file]</extracomment>
        <translation>cette carte vient d’une version plus récente du jeu</translation>
    </message>
    <message>
        <source>this challenge comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>ce duel vient d’une version plus récente du jeu</translation>
    </message>
    <message>
        <source>this challenge was cut short or changed on its way: ask for it again</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>ce duel a été coupé ou modifié en route&#xa0;: redemande-le</translation>
    </message>
    <message>
        <source>there is no challenge in it</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>il ne contient pas de duel</translation>
    </message>
    <message>
        <source>line {line}: to part two layers, give + a line of its own</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>ligne {line} : pour séparer deux étages, mets + seul sur une ligne</translation>
    </message>
    <message>
        <source>line {line} is empty: remove it, or write + in it to part two layers</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>la ligne {line} est vide : enlève-la, ou écris-y + pour séparer deux étages</translation>
    </message>
    <message>
        <source>layer {number} is empty: draw it, or remove a +</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>l’étage {number} est vide : dessine-le, ou enlève un +</translation>
    </message>
    <message>
        <source>line {line} has a tab, whose width is unknown: write . for a gap</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/figure_file]</extracomment>
        <translation>la ligne {line} a une tabulation de largeur inconnue : écris . pour un vide</translation>
    </message>
    <message>
        <source>line {line}: {mark} is a fixed piece, which the game does not take: write o for a cube</source>
        <extracomment>An error: no capital, no full stop. [files/figure_file]</extracomment>
        <translation>ligne {line} : {mark} fixe une pièce, ce que le jeu ne sait pas faire : écris o pour un cube</translation>
    </message>
    <message>
        <source>it has only comments, which # starts: write o for a cube</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a .soma file. The signs # and o are typed. [files/figure_file]</extracomment>
        <translation>il n’a que des commentaires, qui commencent par # : écris o pour un cube</translation>
    </message>
    <message>
        <source>there is no reply in that: one begins with UBONGO-REPLY</source>
        <extracomment>An error: no capital, no full stop. UBONGO-REPLY stays as it is. [files/reply_text]</extracomment>
        <translation>il n’y a pas de réponse là-dedans&#xa0;: elle commence par UBONGO-REPLY</translation>
    </message>
    <message>
        <source>that is too long to be a reply: copy only the one message</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>c’est trop long pour une réponse&#xa0;: copie seulement ce message</translation>
    </message>
    <message>
        <source>this reply was cut short or changed on its way: copy the whole message again</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>cette réponse a été coupée ou modifiée en route&#xa0;: recopie tout le message</translation>
    </message>
    <message>
        <source>this reply comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>cette réponse vient d’une version plus récente du jeu</translation>
    </message>
    <message>
        <source>this reply is to a challenge that was not made here: paste it where that was made</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>cette réponse est pour un duel qui n’a pas été créé ici&#xa0;: colle-la là où il a été créé</translation>
    </message>
    <message>
        <source>this reply has a move that the rules do not allow</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>cette réponse contient un coup que les règles interdisent</translation>
    </message>
    <message>
        <source>{file} is a folder</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>{file} est un dossier</translation>
    </message>
    <message>
        <source>{file} is there already: pick another name, or add --force</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>{file} existe déjà&#xa0;: choisis un autre nom, ou ajoute --force</translation>
    </message>
    <message>
        <source>{file} cannot be written ({why})</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>impossible d’écrire {file} ({why})</translation>
    </message>
    <message>
        <source>the moves of a build cannot be read: {why}</source>
        <extracomment>An error: no capital, no full stop. [storage/moves]</extracomment>
        <translation>impossible de lire les coups d’une construction&#xa0;: {why}</translation>
    </message>
    <message>
        <source>there is no daily task for {game}</source>
        <extracomment>An error: no capital, no full stop. [records/family]</extracomment>
        <translation>il n’y a pas de défi du jour pour {game}</translation>
    </message>
    <message>
        <source>a kept game cannot be read: {why}</source>
        <extracomment>An error: no capital, no full stop. [storage/columns]</extracomment>
        <translation>impossible de lire une partie gardée&#xa0;: {why}</translation>
    </message>
    <message>
        <source>This computer is not on a network. Connect it to the phones’ Wi-Fi.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Cet ordinateur n’est sur aucun réseau. Connecte-le au Wi-Fi des téléphones.</translation>
    </message>
    <message>
        <source>the drawing is past the limit of {most} marks</source>
        <extracomment>An error: no capital, no full stop. [puzzle/drawing]</extracomment>
        <translation>le dessin dépasse la limite de {most} signes</translation>
    </message>
    <message>
        <source>this game is being played in another window: leave it there first</source>
        <extracomment>An error: no capital, no full stop. [storage/store]</extracomment>
        <translation>cette partie est en cours dans une autre fenêtre&#xa0;: quitte-la d’abord là-bas</translation>
    </message>
    <message>
        <source>this game is over: it was ended in another window</source>
        <extracomment>An error: no capital, no full stop. [storage/store]</extracomment>
        <translation>cette partie est finie&#xa0;: elle a été arrêtée dans une autre fenêtre</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>[phone]</extracomment>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>Change your picture</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>Changer d’image</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <extracomment>[phone]</extracomment>
        <translation>Écris d’abord un nom.</translation>
    </message>
    <message>
        <source>Try the controls</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>Essayer les commandes</translation>
    </message>
    <message numerus="yes">
        <source>{n} tasks. Can you build faster?</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>{n} défi. Sauras-tu construire plus vite ?</numerusform>
            <numerusform>{n} défis. Sauras-tu construire plus vite ?</numerusform>
        </translation>
    </message>
    <message>
        <source>Somebody else’s turn</source>
        <extracomment>In a challenge&apos;s menu: start it afresh, for another person. [phone]</extracomment>
        <translation>À quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Copy this into a message. {name} pastes it into the game, and sees both builds.</source>
        <extracomment>[phone]</extracomment>
        <translation>Copie ceci dans un message. {name} le colle dans le jeu et voit les deux constructions.</translation>
    </message>
    <message>
        <source>This browser will not copy it for you. Select all of the text, and copy it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Ce navigateur ne le copie pas pour toi. Sélectionne tout le texte et copie-le.</translation>
    </message>
    <message>
        <source>Share…</source>
        <extracomment>A button: opens the phone&apos;s list of apps that can send a message. [phone]</extracomment>
        <translation>Partager…</translation>
    </message>
    <message>
        <source>Your reply</source>
        <extracomment>[phone]</extracomment>
        <translation>Ta réponse</translation>
    </message>
    <message>
        <source>Send a reply</source>
        <extracomment>[phone]</extracomment>
        <translation>Envoyer une réponse</translation>
    </message>
    <message>
        <source>Build on the screen</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Construire à l’écran</translation>
    </message>
    <message>
        <source>No link to the computer. Keep building!</source>
        <extracomment>[phone]</extracomment>
        <translation>Pas de connexion. Continue à construire&#xa0;!</translation>
    </message>
    <message>
        <source>Looking for the computer…</source>
        <extracomment>[phone]</extracomment>
        <translation>On cherche l’ordinateur…</translation>
    </message>
    <message>
        <source>Drag it onto its see-through twin on the card.</source>
        <extracomment>[phone]</extracomment>
        <translation>Fais-la glisser sur son fantôme, sur la carte.</translation>
    </message>
    <message>
        <source>Take out the piece with the golden edge.</source>
        <extracomment>[phone]</extracomment>
        <translation>Retire la pièce au bord doré.</translation>
    </message>
    <message>
        <source>Well built! That is all there is to it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Bravo&#xa0;! Tu sais jouer.</translation>
    </message>
    <message>
        <source>The other piece is in the way. Drag it off the card, or undo.</source>
        <extracomment>[phone]</extracomment>
        <translation>L’autre pièce gêne. Sors-la de la carte, ou annule.</translation>
    </message>
    <message>
        <source>Drag a piece onto the light area.</source>
        <extracomment>[phone]</extracomment>
        <translation>Fais glisser une pièce sur la zone claire.</translation>
    </message>
    <message>
        <source>To turn the piece, drag its picture or click the arrows round it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Pour tourner la pièce, fais glisser son image ou clique sur les flèches.</translation>
    </message>
    <message>
        <source>To turn the piece, swipe over its picture.</source>
        <extracomment>[phone]</extracomment>
        <translation>Pour tourner la pièce, glisse le doigt sur son image.</translation>
    </message>
    <message>
        <source>Now fill the rest, two layers high.</source>
        <extracomment>[phone]</extracomment>
        <translation>Remplis maintenant le reste, sur deux étages.</translation>
    </message>
    <message>
        <source>“Another way” turns the piece so that it fits on that square.</source>
        <extracomment>[phone]</extracomment>
        <translation>«&#xa0;Autre sens&#xa0;» tourne la pièce pour qu’elle rentre sur cette case.</translation>
    </message>
    <message>
        <source>The computer does not answer</source>
        <extracomment>[phone]</extracomment>
        <translation>L’ordinateur ne répond pas</translation>
    </message>
    <message>
        <source>Are you on the same Wi-Fi?</source>
        <extracomment>[phone]</extracomment>
        <translation>Es-tu sur le même Wi-Fi&#xa0;?</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: take the seat back from another tab of the browser. [phone]</extracomment>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>The game is open somewhere else</source>
        <extracomment>[phone]</extracomment>
        <translation>Le jeu est ouvert ailleurs</translation>
    </message>
    <message>
        <source>Only the newest page plays.</source>
        <extracomment>[phone]</extracomment>
        <translation>Seule la dernière page ouverte peut jouer.</translation>
    </message>
    <message>
        <source>The computer does not answer. Are you on the same Wi-Fi?</source>
        <extracomment>[phone]</extracomment>
        <translation>L’ordinateur ne répond pas. Es-tu sur le même Wi-Fi&#xa0;?</translation>
    </message>
    <message>
        <source>Too many tries. Wait a minute, and try again.</source>
        <extracomment>[phone]</extracomment>
        <translation>Trop d’essais. Attends une minute et réessaie.</translation>
    </message>
    <message>
        <source>That is not the code. Look at the computer’s screen.</source>
        <extracomment>[phone]</extracomment>
        <translation>Ce n’est pas le bon code. Regarde l’écran de l’ordinateur.</translation>
    </message>
    <message>
        <source>You were away for a while, so your seat was freed.</source>
        <extracomment>[phone]</extracomment>
        <translation>Ton téléphone ne répondait plus, alors ta place a été libérée.</translation>
    </message>
    <message>
        <source>Your seat has moved to another phone.</source>
        <extracomment>[phone]</extracomment>
        <translation>Ta place est passée sur un autre téléphone.</translation>
    </message>
    <message>
        <source>That table has closed.</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>Cette table est fermée.</translation>
    </message>
    <message>
        <source>You have no seat at this table any more.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tu n’as plus de place à cette table.</translation>
    </message>
    <message>
        <source>The match has begun.</source>
        <extracomment>[phone]</extracomment>
        <translation>La partie a commencé.</translation>
    </message>
    <message>
        <source>All the seats are taken.</source>
        <extracomment>[phone]</extracomment>
        <translation>Toutes les places sont prises.</translation>
    </message>
    <message>
        <source>The code on the computer’s screen</source>
        <extracomment>[phone]</extracomment>
        <translation>Le code affiché sur l’ordinateur</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button: take a seat at the table. [phone]</extracomment>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Which one are you?</source>
        <extracomment>[phone]</extracomment>
        <translation>Qui es-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Are you {name}?</source>
        <extracomment>[phone]</extracomment>
        <translation>Es-tu {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, that is me</source>
        <extracomment>[phone]</extracomment>
        <translation>Oui, c’est moi</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tape d’abord le code.</translation>
    </message>
    <message>
        <source>Even race: the game picks tasks to suit each player, so levels do not count.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Course équilibrée&#xa0;: le jeu choisit des défis à ta mesure, le niveau ne compte pas.</translation>
    </message>
    <message>
        <source>Fill the shape before the sand runs out!</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Remplis la zone avant la fin du sablier&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {n} more players…</source>
        <extracomment>For one: “Waiting for {n} more player…” [table/guest_lobby]</extracomment>
        <translation>
            <numerusform>Il manque encore {n} personne…</numerusform>
            <numerusform>Il manque encore {n} personnes…</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: take back &quot;Ready&quot;. [table/guest_lobby]</extracomment>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Is the game still open on the computer, and are you on the same Wi-Fi? This page keeps trying.</source>
        <extracomment>[phone]</extracomment>
        <translation>Le jeu est-il encore ouvert sur l’ordinateur, et es-tu sur le même Wi-Fi&#xa0;? Cette page continue d’essayer.</translation>
    </message>
    <message>
        <source>It does not know yet that you are leaving. This page keeps trying.</source>
        <extracomment>[phone]</extracomment>
        <translation>Il ne sait pas encore que tu pars. Cette page continue d’essayer.</translation>
    </message>
    <message>
        <source>The match is saved for later</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>La partie est gardée pour plus tard</translation>
    </message>
    <message>
        <source>When it goes on at the computer, this page finds your seat again.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Quand elle reprendra sur l’ordinateur, cette page retrouvera ta place.</translation>
    </message>
    <message>
        <source>The game was ended at the computer.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Le jeu a été arrêté sur l’ordinateur.</translation>
    </message>
    <message>
        <source>Join a new table</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Rejoindre une autre table</translation>
    </message>
    <message>
        <source>The match went on without you</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>La partie a continué sans toi</translation>
    </message>
    <message>
        <source>Your seat and your gems are kept.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Tu gardes ta place et tes gemmes.</translation>
    </message>
    <message>
        <source>I am back</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Me revoilà</translation>
    </message>
    <message>
        <source>Every piece fits, but the computer does not know yet.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tout est en place, mais l’ordinateur ne le sait pas encore.</translation>
    </message>
    <message>
        <source>{name} calls “Ubongo!”</source>
        <extracomment>Another player has just solved their task. [table/guest_match, phone]</extracomment>
        <translation>{name} crie «&#xa0;Ubongo!&#xa0;»</translation>
    </message>
    <message>
        <source>A tie between {names}!</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Égalité entre {names}&#xa0;!</translation>
    </message>
    <message>
        <source>Even race: quicker players get harder tasks, and may have to wait.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Course équilibrée&#xa0;: les plus rapides ont des défis plus durs, et attendent parfois.</translation>
    </message>
    <message>
        <source>You are watching the play-off</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Tu regardes le départage</translation>
    </message>
    <message>
        <source>The others are still building</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Les autres construisent encore</translation>
    </message>
    <message>
        <source>Look at the big screen!</source>
        <extracomment>The big screen is the computer&apos;s, which is about to show the result. [table/guest_match]</extracomment>
        <translation>Regarde le grand écran&#xa0;!</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>[phone]</extracomment>
        <translation>Réessayer</translation>
    </message>
    <message numerus="yes">
        <source>or wait {n} seconds</source>
        <extracomment>Under the button &quot;Go on without…&quot;: the match does that by itself after this time. For one: “or wait {n} second” [table/guest_lobby]</extracomment>
        <translation>
            <numerusform>ou attends {n} seconde</numerusform>
            <numerusform>ou attends {n} secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Piece by piece</source>
        <extracomment>[phone]</extracomment>
        <translation>Pièce par pièce</translation>
    </message>
    <message>
        <source>Next piece</source>
        <extracomment>[phone]</extracomment>
        <translation>Pièce suivante</translation>
    </message>
    <message>
        <source>Pull it apart</source>
        <extracomment>[phone]</extracomment>
        <translation>Écarter les pièces</translation>
    </message>
    <message>
        <source>The match goes on</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>La partie continue</translation>
    </message>
    <message>
        <source>Your card is as you left it.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Ta carte est comme tu l’as laissée.</translation>
    </message>
    <message>
        <source>The sand stands still until the match goes on.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Le sable ne coule plus jusqu’à la reprise.</translation>
    </message>
    <message>
        <source>The others have a head start</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Les autres ont de l’avance</translation>
    </message>
    <message numerus="yes">
        <source>Your card turns up in {n} seconds.</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>Ta carte apparaît dans {n} seconde.</numerusform>
            <numerusform>Ta carte apparaît dans {n} secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The others dropped out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Les autres ont quitté le départage.</translation>
    </message>
    <message>
        <source>Well built, everyone.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Bravo à tout le monde&#xa0;!</translation>
    </message>
    <message>
        <source>See the last round</source>
        <extracomment>[table/guest_match, phone]</extracomment>
        <translation>Voir la dernière manche</translation>
    </message>
    <message>
        <source>This is a race in Ubongo, and it cannot run in a preview. Open the file in a browser on a computer, or in Chrome on Android. For an iPhone or iPad, ask the sender to put it on the web and send the link.</source>
        <extracomment>Shown where a challenge&apos;s file is only previewed, as on an iPhone. [network/challenge_page]</extracomment>
        <translation>C’est un duel d’Ubongo, et il ne marche pas dans un aperçu. Ouvre le fichier dans un navigateur sur un ordinateur, ou dans Chrome sur Android. Pour un iPhone ou un iPad, demande à la personne qui l’a envoyé de le mettre sur le web et d’envoyer le lien.</translation>
    </message>
    <message>
        <source>This file was cut short on its way. Ask for it again.</source>
        <extracomment>[network/challenge_page]</extracomment>
        <translation>Ce fichier n’est pas arrivé en entier. Redemande-le.</translation>
    </message>
    <message>
        <source>That is the sender’s name. Type one that tells you apart.</source>
        <extracomment>[phone]</extracomment>
        <translation>C’est le nom de la personne qui l’a envoyé. Écris-en un qui vous distingue.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <extracomment>[phone]</extracomment>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>{round} · Practice</source>
        <extracomment>[phone]</extracomment>
        <translation>{round} · Entraînement</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds won</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>{n} manche gagnée</numerusform>
            <numerusform>{n} manches gagnées</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>[phone]</extracomment>
        <translation>Rediffusion</translation>
    </message>
    <message>
        <source>Only your first race counts, and your reply has that one.</source>
        <extracomment>[phone]</extracomment>
        <translation>Seul ton premier duel compte, et c’est lui qui est dans ta réponse.</translation>
    </message>
    <message>
        <source>Race again</source>
        <extracomment>[phone]</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>You were on the right way.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tu étais sur la bonne voie.</translation>
    </message>
    <message>
        <source>Your solve in round {number} reached the computer too late.</source>
        <extracomment>[phone]</extracomment>
        <translation>Ta solution de la manche {number} est arrivée trop tard à l’ordinateur.</translation>
    </message>
    <message>
        <source>No link to the computer. Your time is kept.</source>
        <extracomment>[phone]</extracomment>
        <translation>Pas de liaison avec l’ordinateur. Ton temps est gardé.</translation>
    </message>
    <message>
        <source>{name} has a seat at the computer. Choose “Phone” for it there.</source>
        <extracomment>[phone]</extracomment>
        <translation>{name} a une place à l’ordinateur. Choisis-y « Téléphone » pour cette place.</translation>
    </message>
    <message>
        <source>That seat is open on another phone. If it is yours, close the game there.</source>
        <extracomment>[phone]</extracomment>
        <translation>Cette place est ouverte sur un autre téléphone. Si c’est la tienne, ferme le jeu là-bas.</translation>
    </message>
    <message>
        <source>Is your seat open on another phone? Close the game there, and your picture shows here.</source>
        <extracomment>[phone]</extracomment>
        <translation>Ta place est ouverte sur un autre téléphone ? Ferme le jeu là-bas, et ton image apparaît ici.</translation>
    </message>
    <message>
        <source>You can join when the next match is set up at the computer.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tu pourras rejoindre la prochaine partie quand elle sera préparée sur l’ordinateur.</translation>
    </message>
    <message>
        <source>This table has no other match.</source>
        <extracomment>[phone]</extracomment>
        <translation>Il n’y aura pas d’autre partie à cette table.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <extracomment>[phone]</extracomment>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>None of these</source>
        <extracomment>A button, under the pictures of players. [phone]</extracomment>
        <translation>Aucun d’eux</translation>
    </message>
    <message>
        <source>No, I am somebody else</source>
        <extracomment>[phone]</extracomment>
        <translation>Non, je suis quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Somebody with that name and this picture plays here already.</source>
        <extracomment>[phone]</extracomment>
        <translation>Quelqu’un joue déjà ici avec ce nom et cette image.</translation>
    </message>
    <message>
        <source>Just practice: it does not count.</source>
        <extracomment>[phone]</extracomment>
        <translation>Juste pour s’entraîner : ça ne compte pas.</translation>
    </message>
    <message>
        <source>The game needs WebGL 2. Update the browser, try another one, or play at the computer.</source>
        <extracomment>[phone]</extracomment>
        <translation>Le jeu a besoin de WebGL 2. Mets à jour le navigateur, essaies-en un autre ou joue sur l’ordinateur.</translation>
    </message>
    <message>
        <source>This browser cannot draw in 3D</source>
        <extracomment>[phone]</extracomment>
        <translation>Ce navigateur n’affiche pas la 3D</translation>
    </message>
    <message>
        <source>The die shows {number}.</source>
        <extracomment>[phone]</extracomment>
        <translation>Le dé montre {number}.</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <extracomment>Read aloud for one of the pictures that a player can choose. [phone]</extracomment>
        <translation>Image {number}</translation>
    </message>
    <message>
        <source>Colour {number}</source>
        <extracomment>[phone]</extracomment>
        <translation>Couleur {number}</translation>
    </message>
    <message>
        <source>Level (1 is easiest)</source>
        <extracomment>[phone]</extracomment>
        <translation>Niveau (1 = le plus facile)</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again. Esc puts it back.</source>
        <extracomment>[phone]</extracomment>
        <translation>Fais glisser une pièce, ou clique pour la prendre et la poser. Échap la remet.</translation>
    </message>
    <message>
        <source>Drag its picture, roll the wheel, or press Q, W, E, A, S or D.</source>
        <extracomment>[phone]</extracomment>
        <translation>Fais glisser son image, utilise la molette, ou tape Q, W, E, A, S, D (AZERTY&#xa0;: A, Z, E, Q, S, D).</translation>
    </message>
    <message>
        <source>Press F to see each way that the piece fits on a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>Appuie sur F pour voir tous les sens où la pièce rentre sur une case.</translation>
    </message>
    <message>
        <source>Drag the bare table, or hold Shift and press the arrows. R resets the view.</source>
        <extracomment>[phone]</extracomment>
        <translation>Fais glisser la table, ou utilise Maj et les flèches. R recentre la vue.</translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, and Enter drops it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Un chiffre ou Espace prend une pièce, les flèches la déplacent, Entrée la pose.</translation>
    </message>
    <message>
        <source>Drag a piece, or tap it and then tap a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>Fais glisser une pièce, ou touche-la puis touche une case.</translation>
    </message>
    <message>
        <source>Swipe over its picture, or tap the arrows.</source>
        <extracomment>[phone]</extracomment>
        <translation>Glisse le doigt sur son image, ou touche les flèches.</translation>
    </message>
    <message>
        <source>Tap it to see each way that the piece fits on a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>Touche ce bouton pour voir tous les sens où la pièce rentre sur une case.</translation>
    </message>
    <message>
        <source>Drag the bare table.</source>
        <extracomment>[phone]</extracomment>
        <translation>Fais glisser la table.</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A tick box: the phone speaks the game&apos;s instructions, for a child who cannot read yet. [phone]</extracomment>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>Keep building</source>
        <extracomment>[alone/lone_table, table/guest_match, table/guest_team, match/round_end, phone]</extracomment>
        <translation>Continuer à bâtir</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>[phone]</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>[phone]</extracomment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Put it down</source>
        <extracomment>A small button, for the piece in hand: onto the card, or back among the waiting pieces. [phone]</extracomment>
        <translation>Poser</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A small button, for the piece in hand: onto the card, or back among the waiting pieces. [phone]</extracomment>
        <translation>Remettre</translation>
    </message>
    <message>
        <source>Pieces in: {number} of {count}</source>
        <extracomment>Read aloud: how many pieces the other player has on their card. [phone]</extracomment>
        <translation>Pièces posées : {number} sur {count}</translation>
    </message>
</context>
</TS>
