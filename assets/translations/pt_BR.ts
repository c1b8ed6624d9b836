<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Ubongo</name>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with a game that was kept for later. [controller/resuming, controller/saved_games, alone/solo, screens/home]</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>[controller/backup, challenge/arrivals, challenge/sending, controller/export, controller/long_lists, controller/resuming, match/round_end, match/setup, screens/screen, phone]</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Now a race!</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Agora, uma disputa!</translation>
    </message>
    <message>
        <source>Fill the area before the sand runs out. Be faster than the Tortoise, and you win a sapphire.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Preencha a área antes que a areia acabe. Termine antes da Tartaruga e ganhe uma safira.</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <extracomment>[alone/learning, journey/stop, table/guest_team, match/race, match/team]</extracomment>
        <translation>Virar a ampulheta</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: leave this game. [alone/learning, challenge/racing, table/guest_lobby, table/table, phone]</extracomment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <extracomment>[alone/first_race, alone/tutorial, screens/doors, screens/home]</extracomment>
        <translation>Aprenda a jogar</translation>
    </message>
    <message>
        <source>Second chance</source>
        <extracomment>[alone/learning, table/guest_match, table/seat_words]</extracomment>
        <translation>Segunda chance</translation>
    </message>
    <message>
        <source>When nobody solves their task, the hourglass is turned again.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Se ninguém resolve o desafio, a ampulheta é virada de novo.</translation>
    </message>
    <message>
        <source>The journey</source>
        <extracomment>[alone/learning, screens/home]</extracomment>
        <translation>A viagem</translation>
    </message>
    <message>
        <source>Play a match</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Jogar uma partida</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A button: go to the game&apos;s first screen. [alone/learning, alone/progress, alone/solo, controller/backup, challenge/duel, challenge/racing, challenge/setting, match/match]</extracomment>
        <translation>Início</translation>
    </message>
    <message>
        <source>You took {time}.</source>
        <extracomment>{time} is such as &quot;41.5 s&quot;. [alone/learning, alone/practice]</extracomment>
        <translation>Você levou {time}.</translation>
    </message>
    <message>
        <source>In a match, the most points after nine rounds win.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Na partida, vence quem tem mais pontos depois de nove rodadas.</translation>
    </message>
    <message>
        <source>You beat the Tortoise!</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>Você venceu a Tartaruga!</translation>
    </message>
    <message>
        <source>the pieces {pieces} cannot fill that area</source>
        <extracomment>An error: no capital, no full stop. [alone/gallery]</extracomment>
        <translation>as peças {pieces} não preenchem essa área</translation>
    </message>
    <message>
        <source>Easy cards</source>
        <extracomment>A kind of cards: the easiest of all, with two or three pieces. [alone/gallery, workshop/printing]</extracomment>
        <translation>Cartas fáceis</translation>
    </message>
    <message>
        <source>My cards</source>
        <extracomment>A kind of cards: the easiest of all, with two or three pieces. [alone/gallery, match/setup, workshop/printing, workshop/workshop]</extracomment>
        <translation>Minhas cartas</translation>
    </message>
    <message>
        <source>Import a card</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Importar uma carta</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>Labels the choice of which cards to play with or print. [alone/gallery, alone/progress, alone/solo, workshop/printing, cards/rules_panel, people/player_bar]</extracomment>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Export the card</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Exportar a carta</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <extracomment>[alone/gallery, controller/backup, controller/export, workshop/printing, view/printer]</extracomment>
        <translation>Arquivo salvo: {file}.</translation>
    </message>
    <message>
        <source>{name} will find the card on the home screen.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>{name} vai encontrar a carta na tela inicial.</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <extracomment>{name} is a card&apos;s. [alone/gallery]</extracomment>
        <translation>Apagar {name}?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Não dá para desfazer.</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>A button: do not delete it after all. [alone/gallery, controller/removing]</extracomment>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Next task</source>
        <extracomment>[alone/practice, challenge/duel, challenge/racing]</extracomment>
        <translation>Próximo desafio</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: playing with no clock. [alone/progress, controller/saved_games, alone/practice, alone/gallery, screens/doors, phone]</extracomment>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Task of the day</source>
        <extracomment>[controller/saved_games, alone/practice, alone/daily, screens/doors]</extracomment>
        <translation>Desafio do dia</translation>
    </message>
    <message>
        <source>Well built! Every piece found its place.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Muito bem! Cada peça achou seu lugar.</translation>
    </message>
    <message>
        <source>You had seen how it goes, so your time is not counted.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Você já tinha visto como se faz, então seu tempo não conta.</translation>
    </message>
    <message>
        <source>Your build</source>
        <extracomment>The pieces as the player has put them together. [alone/practice, journey/stop]</extracomment>
        <translation>Sua construção</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button that closes the screen. [alone/practice, challenge/sending, controller/export, alone/lone_table, match/levels, match/setup, screens/players, screens/settings, phone]</extracomment>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Build it again</source>
        <extracomment>[alone/practice, alone/daily]</extracomment>
        <translation>Montar de novo</translation>
    </message>
    <message>
        <source>That is how it goes</source>
        <extracomment>The heading after the game has shown a solution. [alone/practice, journey/stop, phone]</extracomment>
        <translation>É assim que se faz</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>[alone/practice, alone/shelf, cards/card_grid]</extracomment>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>Play a match or solve a task, and your times and records show here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Jogue uma partida ou resolva um desafio para ver aqui seus tempos e recordes.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Ainda sem resultados</translation>
    </message>
    <message>
        <source>You beat {name} by {time}!</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>Você venceu {name} por {time}!</translation>
    </message>
    <message>
        <source>{name} was quicker by {time}.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>{name} levou {time} a menos.</translation>
    </message>
    <message>
        <source>Another card</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>Outra carta</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record. Ask again if you want one anyway.</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>Com dica, esta corrida não vale recorde. Se quiser mesmo assim, peça de novo.</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record.</source>
        <extracomment>[alone/solo, building/run_board]</extracomment>
        <translation>Com dica, esta corrida não vale recorde.</translation>
    </message>
    <message>
        <source>Now try to beat it.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Agora tente bater essa marca.</translation>
    </message>
    <message>
        <source>Solve a task to set your first record.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Resolva um desafio para ter seu primeiro recorde.</translation>
    </message>
    <message>
        <source>The old record was {result}.</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>O recorde antigo era de {result}.</translation>
    </message>
    <message>
        <source>Your record is {result}.</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Seu recorde é de {result}.</translation>
    </message>
    <message>
        <source>This record was set with “Another way”.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Este recorde foi feito com “Outro jeito”.</translation>
    </message>
    <message>
        <source>New record: {result}!</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Novo recorde: {result}!</translation>
    </message>
    <message>
        <source>Time’s up: {result}</source>
        <extracomment>{result} is such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Acabou o tempo: {result}</translation>
    </message>
    <message>
        <source>Finished in {result}</source>
        <extracomment>{result} is a time such as 3:05.2. [alone/solo]</extracomment>
        <translation>Você terminou em {result}</translation>
    </message>
    <message>
        <source>Run again</source>
        <extracomment>A button: race the clock once more, in the same way. [alone/solo]</extracomment>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Leave the run?</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>Sair da corrida?</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Pular este passo</translation>
    </message>
    <message>
        <source>Low pieces go first. Put this one back on the table, and take the one under the arrow.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Primeiro vão as de baixo. Devolva esta para a mesa e pegue a peça da seta.</translation>
    </message>
    <message>
        <source>Press what the hand shows.</source>
        <extracomment>A picture of a hand presses a key, or a button of the gamepad. [alone/tutorial]</extracomment>
        <translation>Aperte o que a mão mostra.</translation>
    </message>
    <message>
        <source>Well done! You can always change your mind: drag the piece back onto the table.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Muito bem! Sempre dá para mudar de ideia: arraste a peça de volta para a mesa.</translation>
    </message>
    <message>
        <source>The rest won’t fit now. Drag the piece under the arrow back onto the table.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Assim o resto não cabe. Arraste a peça da seta de volta para a mesa.</translation>
    </message>
    <message>
        <source>Fill the light area two layers high. Drag the marked piece onto its see-through twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Preencha a área clara com dois andares. Arraste a peça marcada até o fantasma dela.</translation>
    </message>
    <message>
        <source>Now it lies just like its see-through twin. Drag it there.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Agora ela está igual ao fantasma. Arraste até lá.</translation>
    </message>
    <message>
        <source>Let the game turn it for you: press “Another way”, or F, until the piece fits its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>O jogo gira para você: aperte “Outro jeito” ou F até a peça ficar igual ao fantasma.</translation>
    </message>
    <message>
        <source>Spin the marked piece to match its twin: roll the mouse wheel, or press the gold button.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Gire a peça marcada até ficar igual ao fantasma: use a rodinha do mouse ou o botão dourado.</translation>
    </message>
    <message>
        <source>Press the gold button until the marked piece lies just like its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Aperte o botão dourado até a peça marcada ficar igual ao fantasma.</translation>
    </message>
    <message>
        <source>You can look from another side.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Você pode olhar de outro lado.</translation>
    </message>
    <message>
        <source>Take out the piece under the arrow.</source>
        <extracomment>[alone/pad_try, alone/tutorial, building/hinting]</extracomment>
        <translation>Tire a peça que a seta mostra.</translation>
    </message>
    <message>
        <source>Move the marked piece onto its see-through twin.</source>
        <extracomment>[alone/pad_try, alone/tutorial, building/coaching, building/hinting]</extracomment>
        <translation>Leve a peça marcada até o fantasma dela.</translation>
    </message>
    <message>
        <source>Let the game turn it for you.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>O jogo gira para você.</translation>
    </message>
    <message>
        <source>Turn the marked piece until it lies just like its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Gire a peça marcada até ela ficar igual ao fantasma.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Of the lesson. It is not a step of hardness. [alone/tutorial]</extracomment>
        <translation>Passo {step} de {steps}</translation>
    </message>
    <message>
        <source>Before restoring on {day}</source>
        <extracomment>In a list of backups: how everything was before another backup was restored. {day} is a date. [controller/backup]</extracomment>
        <translation>Antes de restaurar em {day}</translation>
    </message>
    <message numerus="yes">
        <source>{n} solved tasks</source>
        <extracomment>For one: “{n} solved task” [controller/backup]</extracomment>
        <translation>
            <numerusform>{n} desafio resolvido</numerusform>
            <numerusform>{n} desafios resolvidos</numerusform>
        </translation>
    </message>
    <message>
        <source>One file holds all your players, results, cards and kept games. Keep it somewhere safe, or take it to a new computer.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Um só arquivo guarda seus jogadores, resultados, cartas e jogos salvos. Deixe em lugar seguro ou leve para outro computador.</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Fazer backup de tudo</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Restaurar um backup</translation>
    </message>
    <message>
        <source>Go back to an earlier day</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Voltar a um dia anterior</translation>
    </message>
    <message>
        <source>Backup</source>
        <extracomment>A heading, and a noun. [controller/backup, screens/doors]</extracomment>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Backups</source>
        <extracomment>The kind of file, in a file dialog. [controller/backup]</extracomment>
        <translation>Backups</translation>
    </message>
    <message>
        <source>The game keeps how everything was at the end of your last days of play.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>O jogo guarda como tudo estava no fim dos últimos dias em que você jogou.</translation>
    </message>
    <message numerus="yes">
        <source>{n} others</source>
        <extracomment>Ends a list of names: &quot;Ema, Kuba and 3 others&quot;. For one: “{n} other” [controller/backup]</extracomment>
        <translation>
            <numerusform>mais {n}</numerusform>
            <numerusform>mais {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>This backup is damaged, so a part of it may be missing.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Este backup está danificado, e pode faltar uma parte.</translation>
    </message>
    <message numerus="yes">
        <source>It holds {n} solved tasks.</source>
        <extracomment>For one: “It holds {n} solved task.” [controller/backup]</extracomment>
        <translation>
            <numerusform>Ele tem {n} desafio resolvido.</numerusform>
            <numerusform>Ele tem {n} desafios resolvidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its players: {names}.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Jogadores: {names}.</translation>
    </message>
    <message>
        <source>It takes the place of everything that is here now.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Ele substitui tudo o que está aqui agora.</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>A button: bring the backup back. [controller/backup]</extracomment>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Restaurar este backup?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>A game is being played in another window. Close that one first.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Há um jogo aberto em outra janela. Feche essa janela primeiro.</translation>
    </message>
    <message>
        <source>What was here before is kept as {file}.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>O que estava aqui antes ficou guardado em {file}.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>[controller/backup, art/pad_legend, table/rail, workshop/workshop, phone]</extracomment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Everything is back</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>Está tudo de volta</translation>
    </message>
    <message>
        <source>One moment…</source>
        <extracomment>[controller/backup, workshop/printing]</extracomment>
        <translation>Um momento…</translation>
    </message>
    <message>
        <source>Open a challenge</source>
        <extracomment>[challenge/arrivals, challenge/menu, screens/challenges]</extracomment>
        <translation>Abrir um duelo</translation>
    </message>
    <message>
        <source>This is your own challenge.</source>
        <extracomment>[challenge/arrivals, challenge/racing]</extracomment>
        <translation>Este duelo é seu.</translation>
    </message>
    <message>
        <source>You have raced this one already.</source>
        <extracomment>[challenge/arrivals, challenge/racing]</extracomment>
        <translation>Você já jogou este.</translation>
    </message>
    <message>
        <source>It waits on the home screen.</source>
        <extracomment>Follows &quot;Ema challenges you!&quot; [challenge/arrivals]</extracomment>
        <translation>O duelo espera na tela inicial.</translation>
    </message>
    <message>
        <source>Paste a reply</source>
        <extracomment>[challenge/arrivals, screens/challenges]</extracomment>
        <translation>Colar uma resposta</translation>
    </message>
    <message>
        <source>The reply from {name} is kept under “Challenges”.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>A resposta de {name} está guardada em “Duelos”.</translation>
    </message>
    <message>
        <source>This reply was counted already.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>Esta resposta já foi contada.</translation>
    </message>
    <message>
        <source>Next reply</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Próxima resposta</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>A button: go on to see who has won. [challenge/duel]</extracomment>
        <translation>Quem ganhou?</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins in all</source>
        <extracomment>Under a player: so many challenges they have won against the other one. For one: “{n} win in all” [challenge/duel]</extracomment>
        <translation>
            <numerusform>{n} vitória no total</numerusform>
            <numerusform>{n} vitórias no total</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the first race of a challenge counts.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Só a primeira tentativa de um duelo conta.</translation>
    </message>
    <message>
        <source>Send {name} your reply.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Mande sua resposta para {name}.</translation>
    </message>
    <message>
        <source>Challenge back</source>
        <extracomment>A button: make a new challenge for the same opponent. [challenge/duel]</extracomment>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Copiar a resposta</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: replay the round. [challenge/duel, challenge/racing, alone/duel, match/round_end]</extracomment>
        <translation>Ver de novo</translation>
    </message>
    <message>
        <source>I took your challenge! Paste this message into the game to see who won:</source>
        <extracomment>It stands before the reply&apos;s letters in a chat, and speaks to whoever sent the challenge. The first line of a chat message. A long code follows. At most 120 letters. [challenge/duel, phone]</extracomment>
        <translation>Duelo aceito! Cole esta mensagem no jogo para ver quem ganhou:</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to {name}.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>Copiada. Cole em uma mensagem para {name}.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>Races against somebody far away, who gets a file and sends a reply. [challenge/menu, screens/challenges, screens/doors]</extracomment>
        <translation>Duelos</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <extracomment>A button at the end of a list of kept games or of backups. [challenge/menu, controller/long_lists]</extracomment>
        <translation>Ver anteriores</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>[challenge/racing, screens/home, people/player_bar]</extracomment>
        <translation>Trocar jogador</translation>
    </message>
    <message>
        <source>Send it, or let somebody else race it here.</source>
        <extracomment>[challenge/racing]</extracomment>
        <translation>Envie, ou deixe outra pessoa jogar aqui.</translation>
    </message>
    <message>
        <source>{name}, can you build faster?</source>
        <extracomment>[challenge/racing]</extracomment>
        <translation>{name}, você consegue montar mais rápido?</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin to race a challenge. A button: begin the race. [challenge/racing, phone]</extracomment>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: begin to race a challenge. A button: go on after a pause. [challenge/racing, alone/lone_table, match/race, match/team, table/table, phone]</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: delete a challenge that has not been raced. [challenge/racing]</extracomment>
        <translation>Jogar fora</translation>
    </message>
    <message>
        <source>Really?</source>
        <extracomment>A button asks this, and takes a second click. [challenge/racing, table/guest_team, match/team]</extracomment>
        <translation>Mesmo?</translation>
    </message>
    <message>
        <source>Give up this task</source>
        <extracomment>[alone/challenge_race]</extracomment>
        <translation>Deixar o desafio</translation>
    </message>
    <message>
        <source>Really give up?</source>
        <extracomment>A button: do without the second chance. [alone/challenge_race, table/guest_match, match/race, phone]</extracomment>
        <translation>Desistir mesmo?</translation>
    </message>
    <message>
        <source>Whose builds will you send?</source>
        <extracomment>Each player&apos;s builds in the match can be sent as a challenge. [challenge/sending]</extracomment>
        <translation>De quem são as montagens que você vai enviar?</translation>
    </message>
    <message>
        <source>Challenge someone</source>
        <extracomment>A button: save what was just solved as a file, for somebody far away to race. [challenge/sending, challenge/setting]</extracomment>
        <translation>Enviar um duelo</translation>
    </message>
    <message>
        <source>Send {file} by mail or chat. It opens in a browser.</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Envie {file} por e-mail ou chat. Ele abre no navegador.</translation>
    </message>
    <message>
        <source>When the reply comes, copy it and paste it into this game.</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Quando a resposta chegar, copie e cole neste jogo.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Ver a pasta</translation>
    </message>
    <message>
        <source>Your challenge is ready!</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>Seu duelo está pronto!</translation>
    </message>
    <message>
        <source>New challenge</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Novo duelo</translation>
    </message>
    <message>
        <source>Who can beat that?</source>
        <extracomment>[challenge/setting]</extracomment>
        <translation>Quem faz melhor?</translation>
    </message>
    <message>
        <source>Not solved</source>
        <extracomment>Under a player&apos;s name: they stopped without solving the task. [alone/duel, table/seat_words, alone/solo, phone]</extracomment>
        <translation>Não resolveu</translation>
    </message>
    <message>
        <source>First to finish: {name}</source>
        <extracomment>[alone/duel, table/guest_match, match/round_end, phone]</extracomment>
        <translation>Primeiro lugar: {name}</translation>
    </message>
    <message>
        <source>It’s a tie!</source>
        <extracomment>[alone/duel, match/podium, phone]</extracomment>
        <translation>Deu empate!</translation>
    </message>
    <message>
        <source>Who was fastest?</source>
        <extracomment>[alone/duel, match/round_end]</extracomment>
        <translation>Quem terminou antes?</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>[alone/duel, table/guest_match, match/podium, phone]</extracomment>
        <translation>{name} venceu!</translation>
    </message>
    <message>
        <source>Welcome to Ubongo!</source>
        <extracomment>[controller/choosing]</extracomment>
        <translation>Boas-vindas ao Ubongo!</translation>
    </message>
    <message>
        <source>Who is it for?</source>
        <extracomment>&quot;It&quot; is a card, given to another player. [controller/choosing]</extracomment>
        <translation>Para quem é?</translation>
    </message>
    <message>
        <source>Somebody else has that name already.</source>
        <extracomment>[controller/choosing]</extracomment>
        <translation>Alguém já tem esse nome.</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>[controller/choosing, screens/players]</extracomment>
        <translation>Novo jogador</translation>
    </message>
    <message>
        <source>With a point: 12.5</source>
        <extracomment>A button. The number shows a decimal point: leave it as it is. [controller/export]</extracomment>
        <translation>Com ponto: 12.5</translation>
    </message>
    <message>
        <source>With a comma: 12,5</source>
        <extracomment>A button. The number shows a decimal comma: leave it as it is. [controller/export]</extracomment>
        <translation>Com vírgula: 12,5</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <extracomment>[controller/export, screens/doors]</extracomment>
        <translation>Exportar em CSV</translation>
    </message>
    <message>
        <source>How does your spreadsheet write numbers?</source>
        <extracomment>[controller/export]</extracomment>
        <translation>Como sua planilha escreve os números?</translation>
    </message>
    <message numerus="yes">
        <source>The space holds {n} cubes.</source>
        <extracomment>For one: “The space holds {n} cube.” [journey/picking]</extracomment>
        <translation>
            <numerusform>No espaço cabe {n} cubo.</numerusform>
            <numerusform>No espaço cabem {n} cubos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked {n} cubes.</source>
        <extracomment>For one: “You picked {n} cube.” [journey/picking]</extracomment>
        <translation>
            <numerusform>Você escolheu {n} cubo.</numerusform>
            <numerusform>Você escolheu {n} cubos.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close! That twin twists the wrong way.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Quase! Essa gêmea vira para o lado errado.</translation>
    </message>
    <message>
        <source>That is the right number of cubes, but those shapes don’t fit. Try others.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>O número de cubos está certo, mas essas formas não encaixam. Tente outras.</translation>
    </message>
    <message>
        <source>Which pieces add up to that?</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Quais peças somam isso?</translation>
    </message>
    <message>
        <source>I took away a piece that you don’t need.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Tirei uma peça que você não vai usar.</translation>
    </message>
    <message>
        <source>You need all the pieces that are left.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>Você precisa de todas as peças que sobraram.</translation>
    </message>
    <message>
        <source>Race me!</source>
        <extracomment>A computer rival says this. [journey/race]</extracomment>
        <translation>Vamos disputar?</translation>
    </message>
    <message>
        <source>Three rounds against the sand. Win or lose, the way goes on, and you keep your gems.</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Três rodadas contra a ampulheta. Ganhando ou perdendo, a viagem continua e as joias são suas.</translation>
    </message>
    <message>
        <source>Start the match</source>
        <extracomment>[journey/race, match/setup]</extracomment>
        <translation>Começar a partida</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <extracomment>[journey/race, journey/stars, journey/stop, alone/stop]</extracomment>
        <translation>Voltar ao mapa</translation>
    </message>
    <message>
        <source>Count my stars</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Contar as estrelas</translation>
    </message>
    <message>
        <source>You have crossed all six lands, and know every trick!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Você cruzou as seis terras e sabe todos os truques!</translation>
    </message>
    <message>
        <source>The way to {land} is open.</source>
        <extracomment>{land} is a land on the map, such as Mirror Lake. [journey/race]</extracomment>
        <translation>Caminho aberto! Próxima terra: {land}.</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>Well raced!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>Bela disputa!</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} seconds. If the sand runs out, you can still finish.</source>
        <extracomment>For one: “You have {n} second. If the sand runs out, you can still finish.” [journey/stop]</extracomment>
        <translation>
            <numerusform>Você tem {n} segundo. Se a areia acabar, ainda dá para terminar.</numerusform>
            <numerusform>Você tem {n} segundos. Se a areia acabar, ainda dá para terminar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>Asked of the player. [journey/stop]</extracomment>
        <translation>Vamos lá?</translation>
    </message>
    <message>
        <source>That was the one! Now finish the build.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Era essa mesmo! Agora termine a construção.</translation>
    </message>
    <message>
        <source>That one was right where it was. Undo puts it back.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Essa estava no lugar certo. “Desfazer” põe a peça de volta.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <extracomment>[journey/stars, alone/stop]</extracomment>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Ubongo!</source>
        <extracomment>[journey/stop, table/guest_match, match/race, phone]</extracomment>
        <translation>Ubongo!</translation>
    </message>
    <message>
        <source>Next stop</source>
        <extracomment>A button: go straight on to the next stop of the journey. [journey/stars]</extracomment>
        <translation>Próxima parada</translation>
    </message>
    <message>
        <source>If you keep it, Continue on the home screen brings it back.</source>
        <extracomment>[table/table]</extracomment>
        <translation>Se guardar, é só usar “Continuar” na tela inicial.</translation>
    </message>
    <message>
        <source>Keep it for later</source>
        <extracomment>A button: leave the match or run, to go on another time. [table/table]</extracomment>
        <translation>Guardar para depois</translation>
    </message>
    <message>
        <source>End it</source>
        <extracomment>A button: end the match or run for good. [table/table]</extracomment>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button: do not leave the game after all. [controller/storage_notices, table/guest_lobby, table/guest_match, table/table, phone]</extracomment>
        <translation>Ficar</translation>
    </message>
    <message>
        <source>{name} gives up</source>
        <extracomment>A button: this player stops building in this round. [match/race]</extracomment>
        <translation>{name} desiste</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>[table/guest_match, table/guest_tiles, match/check, match/race]</extracomment>
        <translation>Voltar atrás</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <extracomment>[table/guest_match, match/race]</extracomment>
        <translation>Jogar o dado</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: skip the counting. [alone/pad_try, match/podium]</extracomment>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Final count</source>
        <extracomment>A button: go on to count everyone&apos;s points. [table/guest_match, match/podium, match/round_end, phone]</extracomment>
        <translation>Contagem final</translation>
    </message>
    <message>
        <source>The leaders play it off with one more card each.</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Quem está na frente desempata com mais uma carta.</translation>
    </message>
    <message>
        <source>The play-off decided it.</source>
        <extracomment>[table/guest_match, match/podium]</extracomment>
        <translation>Foi decidido no desempate.</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <extracomment>[table/guest_lobby, table/guest_match, match/match_table, phone]</extracomment>
        <translation>Sair da partida?</translation>
    </message>
    <message>
        <source>Try another address</source>
        <extracomment>A button. The address is this computer&apos;s, on the network. [match/match_table, people/invitation]</extracomment>
        <translation>Tentar outro endereço</translation>
    </message>
    <message>
        <source>Send {name} away</source>
        <extracomment>A button: take this guest off the table. [match/match_table]</extracomment>
        <translation>Tirar {name} da mesa</translation>
    </message>
    <message>
        <source>Go on without {names}</source>
        <extracomment>[table/guest_lobby, match/match_link, match/match_table]</extracomment>
        <translation>Continuar sem {names}</translation>
    </message>
    <message>
        <source>Play it off</source>
        <extracomment>A button: begin the play-off. [table/guest_match, match/podium]</extracomment>
        <translation>Desempatar</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>[match/match]</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Change the table</source>
        <extracomment>A button: change who plays, and the rules. [match/match]</extracomment>
        <translation>Mudar a mesa</translation>
    </message>
    <message>
        <source>Use the mouse</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>Usar o mouse</translation>
    </message>
    <message>
        <source>Plug in a gamepad for {names}.</source>
        <extracomment>[match/match_table, match/setup]</extracomment>
        <translation>Conecte um controle para {names}.</translation>
    </message>
    <message>
        <source>Any free gamepad can take the seat: press one of its buttons.</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>Qualquer controle livre pode ficar com o lugar: aperte um botão dele.</translation>
    </message>
    <message>
        <source>The sand ran out.</source>
        <extracomment>[phone]</extracomment>
        <translation>A areia acabou.</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the round. [match/race]</extracomment>
        <translation>Já!</translation>
    </message>
    <message>
        <source>Let it roll</source>
        <extracomment>A button, when a computer rival rolls the die. [match/race]</extracomment>
        <translation>Pode jogar</translation>
    </message>
    <message>
        <source>Give up this turn</source>
        <extracomment>[table/guest_match, match/race, phone]</extracomment>
        <translation>Desistir desta vez</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button: I am ready to play. [table/guest_lobby, match/round_end]</extracomment>
        <translation>Tudo pronto</translation>
    </message>
    <message>
        <source>A solution</source>
        <extracomment>[match/round_end, workshop/workshop]</extracomment>
        <translation>Uma solução</translation>
    </message>
    <message>
        <source>Reach into the bag, and draw a gem!</source>
        <extracomment>[match/round_end, journey/chest]</extracomment>
        <translation>Ponha a mão no saquinho e tire uma joia!</translation>
    </message>
    <message>
        <source>See a solution</source>
        <extracomment>[table/guest_match, match/round_end]</extracomment>
        <translation>Ver uma solução</translation>
    </message>
    <message>
        <source>Next round</source>
        <extracomment>[table/guest_match, match/round_end, phone]</extracomment>
        <translation>Próxima rodada</translation>
    </message>
    <message>
        <source>Nobody solved this one</source>
        <extracomment>[table/guest_match, match/round_end]</extracomment>
        <translation>Ninguém resolveu este</translation>
    </message>
    <message>
        <source>Levels</source>
        <extracomment>A button: change the players&apos; levels. [match/match_table]</extracomment>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>Remove a player</source>
        <extracomment>[controller/removing, screens/doors]</extracomment>
        <translation>Remover jogador</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <extracomment>{name} is a player&apos;s. [controller/removing]</extracomment>
        <translation>Remover {name}?</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>[controller/removing]</extracomment>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Pick a game.</source>
        <extracomment>[controller/saved_games]</extracomment>
        <translation>Escolha um jogo.</translation>
    </message>
    <message>
        <source>If you quit now, your latest results are lost. Make room on the disk first, or put a backup somewhere else: it is under “More”.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Se sair agora, você perde os últimos resultados. Libere espaço no disco, ou faça um backup em outro lugar, em “Mais”.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Nem tudo foi salvo</translation>
    </message>
    <message>
        <source>The file with your results was damaged. All that could be rescued is back. The old file is kept as {file}.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>O arquivo dos seus resultados estava danificado. Tudo o que deu para recuperar voltou. O arquivo antigo ficou como {file}.</translation>
    </message>
    <message>
        <source>It is put aside, and all the rest is safe.</source>
        <extracomment>Follows a sentence such as &quot;One of your cards was damaged.&quot; [controller/storage_notices]</extracomment>
        <translation>Isso ficou de lado, e todo o resto está a salvo.</translation>
    </message>
    <message>
        <source>The game leaves it out, and all the rest is safe.</source>
        <extracomment>Follows a sentence such as &quot;One of your cards was damaged.&quot; [controller/storage_notices]</extracomment>
        <translation>O jogo deixa isso de fora, e todo o resto está a salvo.</translation>
    </message>
    <message>
        <source>Your results are from a later version of the game, so this one leaves them alone and saves nothing.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Seus resultados são de uma versão mais nova do jogo. Esta não mexe neles e não salva nada.</translation>
    </message>
    <message>
        <source>Another program is using your results. Play on: they are saved as soon as it is done.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Outro programa está usando seus resultados. Continue jogando: eles serão salvos assim que ele terminar.</translation>
    </message>
    <message>
        <source>The disk is full. Play on, but make some room before you quit: then it is all saved.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>O disco está cheio. Continue jogando, mas libere espaço antes de sair: aí tudo será salvo.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} just now: it may be read-only. Play on, and the game keeps trying.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Agora não dá para salvar em {folder}: talvez seja somente leitura. Continue jogando, que o jogo segue tentando.</translation>
    </message>
    <message>
        <source>Everything is saved now.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Agora está tudo salvo.</translation>
    </message>
    <message>
        <source>A game that {name} kept for later was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Um jogo que {name} guardou estava danificado.</translation>
    </message>
    <message>
        <source>A game that was kept for later was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Um jogo guardado estava danificado.</translation>
    </message>
    <message>
        <source>A task that {name} had not finished was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Um desafio que {name} não terminou estava danificado.</translation>
    </message>
    <message>
        <source>The last turn of a kept game was damaged, and begins again.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>A última vez de um jogo guardado estava danificada e vai recomeçar.</translation>
    </message>
    <message>
        <source>The setting “{name}” was damaged.</source>
        <extracomment>{name} is the setting&apos;s inner name, in English, such as &quot;volume&quot;. [controller/storage_notices]</extracomment>
        <translation>A opção “{name}” estava danificada.</translation>
    </message>
    <message>
        <source>One of your own cards was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Uma das suas cartas estava danificada.</translation>
    </message>
    <message>
        <source>The entry of the player {name} was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>O perfil de {name} estava danificado.</translation>
    </message>
    <message>
        <source>One of the results of {name} was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Um resultado de {name} estava danificado.</translation>
    </message>
    <message>
        <source>One of the stored results was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>Um dos resultados salvos estava danificado.</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>[building/builder, table/guest_match, art/pad_legend, journey/choose, table/legend, phone]</extracomment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: show the whole solution. [alone/lone_table, match/round_end, phone]</extracomment>
        <translation>Me mostre</translation>
    </message>
    <message>
        <source>See the answer?</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Ver a resposta?</translation>
    </message>
    <message>
        <source>Clear the card</source>
        <extracomment>A button: take all the pieces off the card. [building/builder, table/guest_match, phone]</extracomment>
        <translation>Limpar a carta</translation>
    </message>
    <message>
        <source>The sand has run out.</source>
        <extracomment>[alone/lone_table, building/builder, table/guest_team, match/team]</extracomment>
        <translation>A areia acabou.</translation>
    </message>
    <message>
        <source>That is how it goes.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>É assim que se faz.</translation>
    </message>
    <message>
        <source>Ubongo! Every piece fits.</source>
        <extracomment>[alone/lone_table, phone]</extracomment>
        <translation>Ubongo! Todas as peças encaixaram.</translation>
    </message>
    <message>
        <source>Tap the table to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Toque na mesa para continuar.</translation>
    </message>
    <message>
        <source>Click to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Clique para continuar.</translation>
    </message>
    <message>
        <source>Press a button to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>Aperte um botão para continuar.</translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first.</source>
        <extracomment>[building/builder]</extracomment>
        <translation>Veja: a peça mais baixa vai primeiro.</translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first. Click to skip.</source>
        <extracomment>[building/builder]</extracomment>
        <translation>Olhe: a peça de baixo vai primeiro. Clique para pular.</translation>
    </message>
    <message>
        <source>Pick that piece up first, and then it will turn.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Pegue a peça primeiro, e aí ela gira.</translation>
    </message>
    <message>
        <source>That piece was given, and stays where it is.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Essa peça já veio colocada e fica onde está.</translation>
    </message>
    <message>
        <source>That is the solution in the picture. Change it to find another.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Essa é a solução da figura. Mude para achar outra.</translation>
    </message>
    <message numerus="yes">
        <source>Take a piece, and put it on the light area. Fill it {n} layers high.</source>
        <extracomment>For one: “Take a piece, and put it on the light area. Fill it {n} layer high.” [building/coaching]</extracomment>
        <translation>
            <numerusform>Pegue uma peça e ponha na área clara. Preencha {n} andar.</numerusform>
            <numerusform>Pegue uma peça e ponha na área clara. Preencha {n} andares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drag the pieces onto the light area. Fill it {n} layers high.</source>
        <extracomment>For one: “Drag the pieces onto the light area. Fill it {n} layer high.” [building/coaching, phone]</extracomment>
        <translation>
            <numerusform>Arraste as peças para a área clara. Preencha {n} andar.</numerusform>
            <numerusform>Arraste as peças para a área clara. Preencha {n} andares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces to go. You can always lift one out again.</source>
        <extracomment>For one: “{n} piece to go. You can always lift one out again.” [building/coaching, phone]</extracomment>
        <translation>
            <numerusform>Falta {n} peça. Sempre dá para tirar uma de novo.</numerusform>
            <numerusform>Faltam {n} peças. Sempre dá para tirar uma de novo.</numerusform>
        </translation>
    </message>
    <message>
        <source>This piece fits nowhere now, however you turn it. Take another piece out.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Esta peça não cabe em lugar nenhum agora, por mais que você gire. Tire outra peça.</translation>
    </message>
    <message>
        <source>This piece fits over that square in no way at all. Try another square, or another piece.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Esta peça não cabe nessa casa de jeito nenhum. Tente outra casa ou outra peça.</translation>
    </message>
    <message>
        <source>Drag the piece onto the light area, or tap a square there.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Arraste a peça para a área clara, ou toque numa casa.</translation>
    </message>
    <message>
        <source>Turn the piece until it fits, and put it down on the light area.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Gire a peça até encaixar e coloque na área clara.</translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. Turn the piece, move it, or press “Another way”.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Os cubos com X não cabem. Gire a peça, mova ou aperte “Outro jeito”.</translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. Turn the piece, or move it.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Os cubos com X não cabem. Gire ou mova a peça.</translation>
    </message>
    <message>
        <source>It fits here.</source>
        <extracomment>[building/coaching, table/narration, phone]</extracomment>
        <translation>Aqui encaixa.</translation>
    </message>
    <message>
        <source>This is the only way that it fits over this square.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Nesta casa, ela só encaixa assim.</translation>
    </message>
    <message>
        <source>Way {number} of {count} over this square.</source>
        <extracomment>The piece fits over one square in {count} ways, and this is one of them. [building/coaching, phone]</extracomment>
        <translation>Jeito {number} de {count} nesta casa.</translation>
    </message>
    <message>
        <source>Tap the piece to put it down.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Toque na peça para soltar.</translation>
    </message>
    <message>
        <source>Click the piece or press Enter to put it down.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Clique na peça ou aperte Enter para soltar.</translation>
    </message>
    <message>
        <source>Put it down, or try another place.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Solte a peça, ou tente outro lugar.</translation>
    </message>
    <message>
        <source>These pieces cannot fill this area at all.</source>
        <extracomment>[building/hinting, building/miss]</extracomment>
        <translation>Estas peças não conseguem preencher esta área.</translation>
    </message>
    <message>
        <source>So far so good: this can be finished. Ask again for the next piece.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Até aqui, tudo certo: dá para terminar. Peça outra dica para ver a próxima peça.</translation>
    </message>
    <message>
        <source>This cannot be finished as it is.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Assim não dá para terminar.</translation>
    </message>
    <message>
        <source>Ask again for the piece to take out.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Outra dica mostra qual peça tirar.</translation>
    </message>
    <message>
        <source>The piece under the arrow goes next.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Agora vai a peça que a seta mostra.</translation>
    </message>
    <message>
        <source>Ask again to have it turned.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Outra dica gira a peça para você.</translation>
    </message>
    <message>
        <source>It is now turned the right way. Ask again to see where it goes.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Agora ela está do jeito certo. Outra dica mostra onde ela vai.</translation>
    </message>
    <message>
        <source>The glowing gap is the mirror image of the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>O buraco que brilha é o reflexo da peça da seta.</translation>
    </message>
    <message>
        <source>Nothing left can fill the glowing gap.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Não sobrou peça para o buraco que brilha.</translation>
    </message>
    <message numerus="yes">
        <source>The glowing space holds {n} cubes, and no pieces add up to that.</source>
        <extracomment>For one: “The glowing space holds {n} cube, and no pieces add up to that.” [building/hinting]</extracomment>
        <translation>
            <numerusform>No espaço que brilha cabe {n} cubo, e não há peças que somem isso.</numerusform>
            <numerusform>No espaço que brilha cabem {n} cubos, e não há peças que somem isso.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room left for the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Não sobrou lugar para a peça da seta.</translation>
    </message>
    <message>
        <source>Whatever fills the glowing corner leaves a gap.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>No canto que brilha, qualquer peça deixa um buraco.</translation>
    </message>
    <message>
        <source>The glowing gap has the shape of the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>O buraco que brilha tem a forma da peça da seta.</translation>
    </message>
    <message>
        <source>The piece under the arrow slides into the glowing cave.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>A peça da seta desliza para a caverna que brilha.</translation>
    </message>
    <message>
        <source>Only the piece under the arrow can fill the glowing corner.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Só a peça da seta preenche o canto que brilha.</translation>
    </message>
    <message>
        <source>The piece under the arrow fits in only one place.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>A peça da seta só encaixa em um lugar.</translation>
    </message>
    <message>
        <source>Only the piece under the arrow leaves no gap by the glowing corner.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>Só a peça da seta não deixa buraco perto do canto que brilha.</translation>
    </message>
    <message>
        <source>The glowing corner is the tightest. Fill it with the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>O canto que brilha é o mais apertado. Ponha nele a peça da seta.</translation>
    </message>
    <message>
        <source>The piece under the arrow goes in first, so that another can rest on it.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>A peça da seta vai primeiro, para outra se apoiar nela.</translation>
    </message>
    <message>
        <source>A shoulder button spins it.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Um botão de cima gira a peça.</translation>
    </message>
    <message>
        <source>The right stick tips it over.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>O analógico direito tomba a peça.</translation>
    </message>
    <message>
        <source>“Another way” turns it for you.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>“Outro jeito” gira a peça para você.</translation>
    </message>
    <message>
        <source>Not this way. Undo takes it back.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Assim não. Desfaça.</translation>
    </message>
    <message>
        <source>Move the ring to the piece under the arrow.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Leve o anel até a peça embaixo da seta.</translation>
    </message>
    <message>
        <source>Take the piece under the arrow.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Pegue a peça embaixo da seta.</translation>
    </message>
    <message>
        <source>Put it down.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Solte a peça.</translation>
    </message>
    <message>
        <source>Try your gamepad</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Experimente o controle</translation>
    </message>
    <message>
        <source>Nine fresh cards · Level {level}</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Nove cartas novas · Nível {level}</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Salvar em PDF</translation>
    </message>
    <message>
        <source>{round} · Second chance</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>{round} · Segunda chance</translation>
    </message>
    <message>
        <source>All checked</source>
        <extracomment>A button: everybody has looked at the real builds, and the round may be scored. A button: the builds with real pieces have been looked at, and the round can be scored. [table/guest_match, match/check]</extracomment>
        <translation>Tudo conferido</translation>
    </message>
    <message>
        <source>Check the builds</source>
        <extracomment>[table/guest_match, match/check]</extracomment>
        <translation>Confiram as montagens</translation>
    </message>
    <message>
        <source>The play-off went on without you, so you are out of it.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>O desempate seguiu sem você, então você está fora dele.</translation>
    </message>
    <message numerus="yes">
        <source>You missed {n} rounds.</source>
        <extracomment>For one: “You missed {n} round.” [table/guest_match]</extracomment>
        <translation>
            <numerusform>Você ficou de fora de {n} rodada.</numerusform>
            <numerusform>Você ficou de fora de {n} rodadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last round!</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Esta é a última rodada!</translation>
    </message>
    <message>
        <source>The play-off is over</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>O desempate acabou</translation>
    </message>
    <message>
        <source>Waiting for the phone of {names}…</source>
        <extracomment>Their sand has run out, but their phone may not have sent its last moves yet. [table/guest_match, table/seat_words]</extracomment>
        <translation>Esperando o celular de {names}…</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Essa foi a última rodada.</translation>
    </message>
    <message>
        <source>Going on puts {names} out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Se continuar, o desempate acaba para {names}.</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <extracomment>A button: do not go on without the players who are away. [table/guest_match]</extracomment>
        <translation>Continuar esperando</translation>
    </message>
    <message>
        <source>You would be out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Você ficaria fora do desempate.</translation>
    </message>
    <message>
        <source>It was right</source>
        <extracomment>A button: a call of &quot;Ubongo!&quot; was taken back by mistake, and counts after all. A button: the call of &quot;Ubongo!&quot; that was taken back counts after all. [table/guest_tiles, match/check]</extracomment>
        <translation>Estava certo</translation>
    </message>
    <message>
        <source>Taken back</source>
        <extracomment>Under a player&apos;s name: their call of &quot;Ubongo!&quot; does not count. [table/guest_tiles]</extracomment>
        <translation>Retirado</translation>
    </message>
    <message numerus="yes">
        <source>{name} leads by {n} points.</source>
        <extracomment>For one: “{name} leads by {n} point.” [match/standings]</extracomment>
        <translation>
            <numerusform>{name} lidera por {n} ponto.</numerusform>
            <numerusform>{name} lidera por {n} pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the lead.</source>
        <extracomment>[match/standings]</extracomment>
        <translation>{names} dividem a liderança.</translation>
    </message>
    <message>
        <source>Looking for printers…</source>
        <extracomment>[view/printer]</extracomment>
        <translation>Procurando impressoras…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <extracomment>[view/printer]</extracomment>
        <translation>Enviado para a impressora.</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <extracomment>[workshop/printing, view/printer]</extracomment>
        <translation>Desenhando as páginas…</translation>
    </message>
    <message>
        <source>Cards that beat me</source>
        <extracomment>A kind of cards: the tasks that this player did not solve. [alone/gallery]</extracomment>
        <translation>Cartas que me venceram</translation>
    </message>
    <message>
        <source>A task that beats you waits here, until you solve it without a hint.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>O desafio que vencer você espera aqui, até você resolvê-lo sem dica.</translation>
    </message>
    <message>
        <source>Pick a card to build it again, with no clock.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Escolha uma carta para montar de novo, sem relógio.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing fits: no choice of pieces has exactly {n} cubes.</source>
        <extracomment>For one: “Nothing fits: no choice of pieces has exactly {n} cube.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>Nada encaixa: nenhum grupo de peças tem exatamente {n} cubo.</numerusform>
            <numerusform>Nada encaixa: nenhum grupo de peças tem exatamente {n} cubos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing fits: one part stands alone, and no pieces have as many cubes as it.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nada encaixa: há uma parte solta, e não há peças que somem os cubos dela.</translation>
    </message>
    <message>
        <source>Nothing fits: there is a square that no piece can cover.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nada encaixa: há uma casa que nenhuma peça cobre.</translation>
    </message>
    <message>
        <source>Nothing fits: the cubes add up, but the shapes don’t.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nada encaixa: a conta dos cubos bate, mas as formas não.</translation>
    </message>
    <message>
        <source>Title lines left out: {lines}.</source>
        <extracomment>After a file is read. {lines} is one or more line numbers, such as 1, 2. [workshop/workshop]</extracomment>
        <translation>Linhas de título ignoradas: {lines}.</translation>
    </message>
    <message>
        <source>Empty lines left out: {lines}.</source>
        <extracomment>After a file is read. {lines} is one or more line numbers, such as 1, 2. [workshop/workshop]</extracomment>
        <translation>Linhas vazias ignoradas: {lines}.</translation>
    </message>
    <message>
        <source>Click or drag over the squares to draw an area.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Clique ou arraste pelas casas para desenhar uma área.</translation>
    </message>
    <message numerus="yes">
        <source>Rub out {n} squares.</source>
        <extracomment>For one: “Rub out {n} square.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>Apague {n} casa.</numerusform>
            <numerusform>Apague {n} casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Procurando…</translation>
    </message>
    <message>
        <source>Searching… {percent} %</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Procurando… {percent}%</translation>
    </message>
    <message numerus="yes">
        <source>{n} choices of pieces fill it.</source>
        <extracomment>For one: “{n} choice of pieces fills it.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>{n} grupo de peças serve.</numerusform>
            <numerusform>{n} grupos de peças servem.</numerusform>
        </translation>
    </message>
    <message>
        <source>The easiest are at the top.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Os mais fáceis ficam em cima.</translation>
    </message>
    <message>
        <source>Open an area</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Abrir uma área</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>The kind of file, in a file dialog. [workshop/workshop]</extracomment>
        <translation>Texto</translation>
    </message>
    <message>
        <source>That task is on your card already.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Esse desafio já está na sua carta.</translation>
    </message>
    <message>
        <source>Your card is full. Save it, or click one of its tasks to take it off.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Sua carta está cheia. Salve, ou clique num desafio para tirar.</translation>
    </message>
    <message>
        <source>Your card has another area. Save it first, or click its tasks to take them off.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Sua carta tem outra área. Salve primeiro, ou clique nos desafios para tirar.</translation>
    </message>
    <message>
        <source>It is on your card. Add more, or save the card.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Já está na sua carta. Ponha mais ou salve a carta.</translation>
    </message>
    <message>
        <source>{name} is saved. Play it, print it or give it away in My cards.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>A carta {name} foi salva. Jogue, imprima ou dê de presente em “Minhas cartas”.</translation>
    </message>
    <message>
        <source>It counts as solved once you have built it yourself.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>Vai contar como resolvido quando você mesmo montar.</translation>
    </message>
    <message>
        <source>This one must tip over. Drag its picture on the right the way the gold button shows.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Esta precisa tombar. Arraste a figura dela, que fica à direita, para onde o botão dourado mostra.</translation>
    </message>
    <message>
        <source>That is somebody else’s piece. Look at the face on it.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>Essa peça é de outra pessoa. Veja o rosto nela.</translation>
    </message>
    <message>
        <source>Fill the glass figure with the pieces.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>Encha a figura de vidro com as peças.</translation>
    </message>
    <message>
        <source>Waiting for the computer to start…</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Esperando o início no computador…</translation>
    </message>
    <message>
        <source>You are likely to finish your card sooner, so this keeps the race even.</source>
        <extracomment>[table/guest_match, match/race]</extracomment>
        <translation>Você deve terminar sua carta antes, e assim a disputa fica equilibrada.</translation>
    </message>
    <message>
        <source>As a team</source>
        <extracomment>The players build one card together, and are not each other&apos;s rivals. [table/guest_team, match/team, table/seat_words, cards/rules_panel]</extracomment>
        <translation>Em equipe</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins today</source>
        <extracomment>Under a name on the podium: the matches that this player has won among these people. For one: “{n} win today” [match/podium]</extracomment>
        <translation>
            <numerusform>{n} vitória hoje</numerusform>
            <numerusform>{n} vitórias hoje</numerusform>
        </translation>
    </message>
    <message>
        <source>Point at a place: click it, or press P or the pad’s Select button.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Aponte um lugar: clique nele, ou aperte P ou Select no controle.</translation>
    </message>
    <message>
        <source>To show the others a place, click it or press P.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Para mostrar um lugar aos outros, clique nele ou aperte P.</translation>
    </message>
    <message>
        <source>{place} · {time}</source>
        <extracomment>Under a player&apos;s name, such as &quot;1st · 12.5 s&quot;. [table/seat_words]</extracomment>
        <translation>{place} · {time}</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <extracomment>[table/table]</extracomment>
        <translation>Continue quando quiser.</translation>
    </message>
    <message>
        <source>Build together! Only you can move your pieces. Every finished card earns more sand.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>Montem juntos! Cada um só move as suas peças. Cada carta pronta rende mais areia.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards built</source>
        <extracomment>For one: “{n} card built” [table/team_words]</extracomment>
        <translation>
            <numerusform>{n} carta pronta</numerusform>
            <numerusform>{n} cartas prontas</numerusform>
        </translation>
    </message>
    <message>
        <source>A new record for your team!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>Novo recorde da equipe!</translation>
    </message>
    <message>
        <source>Your team’s record: {count}</source>
        <extracomment>[table/team_words, alone/progress]</extracomment>
        <translation>Recorde da equipe: {count}</translation>
    </message>
    <message>
        <source>Skip the card (−{seconds} s)</source>
        <extracomment>A button: the team skips this card, and loses so many seconds. [table/team_words]</extracomment>
        <translation>Outra carta (−{seconds} s)</translation>
    </message>
    <message>
        <source>+{seconds} s of sand!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>+{seconds} s de areia!</translation>
    </message>
    <message>
        <source>{name}, your piece is in the way.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>{name}, sua peça está atrapalhando.</translation>
    </message>
    <message>
        <source>{name} has the last piece!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>{name} tem a última peça!</translation>
    </message>
    <message>
        <source>The last piece does not fit that gap. Another has to come out.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>A última peça não cabe nesse buraco. É preciso tirar outra.</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>A verb: move a piece. There is little room. [art/pad_legend, screens/help, table/legend, phone]</extracomment>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Look round</source>
        <extracomment>Look at the table from another side. There is little room. [art/pad_legend, table/legend, phone]</extracomment>
        <translation>Olhar</translation>
    </message>
    <message>
        <source>drag the piece</source>
        <extracomment>[table/legend]</extracomment>
        <translation>arraste a peça</translation>
    </message>
    <message>
        <source>Tumble</source>
        <extracomment>Turn the piece, by dragging its picture in the box beside the table. [table/legend]</extracomment>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>drag its picture</source>
        <extracomment>[table/legend]</extracomment>
        <translation>arraste a figura</translation>
    </message>
    <message>
        <source>drag the table</source>
        <extracomment>[table/legend]</extracomment>
        <translation>arraste a mesa</translation>
    </message>
    <message>
        <source>drag or click</source>
        <extracomment>[table/legend]</extracomment>
        <translation>arraste ou clique</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>A verb: turn a piece flat on the table. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>Girar</translation>
    </message>
    <message>
        <source>roll the wheel</source>
        <extracomment>The mouse&apos;s. There is little room. [table/legend]</extracomment>
        <translation>use a rodinha</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>[table/legend]</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>arrows, Enter</source>
        <extracomment>[table/legend]</extracomment>
        <translation>setas, Enter</translation>
    </message>
    <message>
        <source>Take, put</source>
        <extracomment>Under a key or a gamepad&apos;s button: it takes a piece, and puts it down. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>Pegar, pôr</translation>
    </message>
    <message>
        <source>Nothing is copied yet. Copy the reply in your chat first.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>Ainda não há nada copiado. Primeiro copie a resposta na conversa.</translation>
    </message>
    <message>
        <source>Your wins: {won} · losses: {lost}</source>
        <extracomment>Under an opponent&apos;s name: how many challenges against them the player has won and lost. [challenge/menu]</extracomment>
        <translation>Você venceu: {won} · perdeu: {lost}</translation>
    </message>
    <message>
        <source>Check my build</source>
        <extracomment>A button: show which of the pieces on the card are right. [alone/practice]</extracomment>
        <translation>Conferir a montagem</translation>
    </message>
    <message>
        <source>First put this piece back on the table. Then take out the one under the arrow.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Primeiro devolva esta peça à mesa. Depois tire a que a seta mostra.</translation>
    </message>
    <message>
        <source>You still hold the piece.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>A peça ainda está na sua mão.</translation>
    </message>
    <message>
        <source>To bring a phone back, open {address} on it and type {code}.</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>Para um celular voltar, abra {address} nele e digite {code}.</translation>
    </message>
    <message>
        <source>Time to beat: {time} (at {clock})</source>
        <extracomment>The quickest time so far in this round, such as &quot;12.5 s&quot;, and what the hourglass reads then. [match/race]</extracomment>
        <translation>Tempo a bater: {time} (em {clock})</translation>
    </message>
    <message>
        <source>You get {seconds} s less, since you should be quicker with your card.</source>
        <extracomment>{seconds} is a whole number. [match/race]</extracomment>
        <translation>Você tem {seconds} s a menos, porque deve ir mais rápido com a sua carta.</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <extracomment>A button: begin the next round, though somebody at this computer has not said they are ready. [match/race, match/round_end]</extracomment>
        <translation>Começar mesmo assim</translation>
    </message>
    <message>
        <source>Pick another run</source>
        <extracomment>A button: pick another way to race the clock. [alone/solo]</extracomment>
        <translation>Escolher outra corrida</translation>
    </message>
    <message>
        <source>Save the challenge as a file, to send to a friend</source>
        <extracomment>The title of a file dialog. [challenge/sending]</extracomment>
        <translation>Salve o duelo em um arquivo para enviar</translation>
    </message>
    <message>
        <source>Your time counts!</source>
        <extracomment>A heading over the table. The friend must beat the time that is taken here. [challenge/setting]</extracomment>
        <translation>Seu tempo conta!</translation>
    </message>
    <message>
        <source>{time} left</source>
        <extracomment>{time} is such as 4:00, on the clock of a run that counts down. [controller/saved_games]</extracomment>
        <translation>faltam {time}</translation>
    </message>
    <message>
        <source>Only this card</source>
        <extracomment>Among the cards to print: just the one that was picked. [workshop/printing]</extracomment>
        <translation>Só esta carta</translation>
    </message>
    <message>
        <source>Answer, but no record?</source>
        <extracomment>On the button &quot;Show me&quot;, after one click: see the answer, though the run then sets no record? [alone/solo_run]</extracomment>
        <translation>Solução, mas sem recorde?</translation>
    </message>
    <message>
        <source>Out for good?</source>
        <extracomment>A button asks this, and takes a second click: the guest cannot come back into this match. [match/match_table]</extracomment>
        <translation>Fora de vez?</translation>
    </message>
    <message numerus="yes">
        <source>Played {n} rounds!</source>
        <extracomment>For one: “Played {n} round!” [match/podium]</extracomment>
        <translation>
            <numerusform>Jogou {n} rodada!</numerusform>
            <numerusform>Jogou {n} rodadas!</numerusform>
        </translation>
    </message>
    <message>
        <source>Just for fun: no clock, no gems</source>
        <extracomment>A heading, while somebody goes on building after the round has ended. [match/round_end]</extracomment>
        <translation>Só por diversão: sem relógio nem joias</translation>
    </message>
    <message>
        <source>The last card was skipped, for {seconds} s of sand.</source>
        <extracomment>[table/guest_team, match/team]</extracomment>
        <translation>A carta anterior foi pulada, ao custo de {seconds} s.</translation>
    </message>
    <message>
        <source>You have this card already.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Você já tem esta carta.</translation>
    </message>
    <message>
        <source>Copy an area first: lines of text, with # for each square.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Copie antes uma área: linhas de texto, com # para cada casa.</translation>
    </message>
    <message>
        <source>{time} quicker than your earlier try!</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>{time} a menos que na sua tentativa anterior!</translation>
    </message>
    <message>
        <source>{time} slower than your earlier try.</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>{time} a mais que na sua tentativa anterior.</translation>
    </message>
    <message>
        <source>Drag the bare table to look from another side. An eye button then appears, to go back.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>Arraste a mesa para olhar de outro lado. Vai aparecer um botão de olho para voltar.</translation>
    </message>
    <message>
        <source>Another player has to move a piece first.</source>
        <extracomment>A hint in a team game. [building/hinting]</extracomment>
        <translation>Antes, outra pessoa precisa mover uma peça.</translation>
    </message>
    <message>
        <source>End the round</source>
        <extracomment>A button: do without the second chance. [match/race]</extracomment>
        <translation>Encerrar a rodada</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <extracomment>Under a player&apos;s name: the key with which they say that they are ready. [match/race, match/round_end]</extracomment>
        <translation>Aperte Enter</translation>
    </message>
    <message>
        <source>The fastest time wins the match.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>O melhor tempo vence a partida.</translation>
    </message>
    <message>
        <source>Click to build</source>
        <extracomment>Under a player&apos;s name, on their small card: they can finish it. There is little room. [match/round_end]</extracomment>
        <translation>Clique para montar</translation>
    </message>
    <message>
        <source>Stuck? You can skip this card from the pause.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Travou? Na pausa dá para pular esta carta.</translation>
    </message>
    <message>
        <source>Fill the shape together. Move the pieces that show your animal.</source>
        <extracomment>[match/team]</extracomment>
        <translation>Encham a forma juntos. Cada um move as peças que têm o seu bicho.</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>Under a player&apos;s name: the sand ran out before they had solved their task. [table/seat_words]</extracomment>
        <translation>Tempo esgotado</translation>
    </message>
    <message>
        <source>Starts soon</source>
        <extracomment>Under a player&apos;s name, while their card counts down the seconds until it turns up. [table/seat_words]</extracomment>
        <translation>Começa já</translation>
    </message>
    <message>
        <source>{seconds} s less time</source>
        <extracomment>Under a player&apos;s name: in place of a wait, their turn is so many seconds shorter. [table/seat_words]</extracomment>
        <translation>{seconds} s a menos</translation>
    </message>
    <message>
        <source>Tip</source>
        <extracomment>A verb: tip a piece onto another side. There is little room. [art/pad_legend]</extracomment>
        <translation>Tombar</translation>
    </message>
    <message>
        <source>Another way</source>
        <extracomment>A button: it turns the piece in hand to the next way in which it fits where it is held. [art/pad_legend, screens/help, table/rail, table/legend, phone]</extracomment>
        <translation>Outro jeito</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>Under a key or a gamepad&apos;s button, a verb: show the team a place. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>Apontar</translation>
    </message>
    <message>
        <source>Lay aside</source>
        <extracomment>Under a gamepad&apos;s button: it lays a piece on the table, off the card. There is little room. [art/pad_legend]</extracomment>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button. [art/pad_legend, table/rail, phone]</extracomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>bottom</source>
        <extracomment>The bottom layer. There is little room. [art/plates, phone]</extracomment>
        <translation>embaixo</translation>
    </message>
    <message>
        <source>top</source>
        <extracomment>The top layer. There is little room. [art/plates, phone]</extracomment>
        <translation>em cima</translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>The middle layer. There is little room. [art/plates, phone]</extracomment>
        <translation>no meio</translation>
    </message>
    <message>
        <source>layer {number}</source>
        <extracomment>[art/plates]</extracomment>
        <translation>andar {number}</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <extracomment>The four letters that a guest types to join the table. [art/qr]</extracomment>
        <translation>Código: {code}</translation>
    </message>
    <message>
        <source>Lion</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Leão</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Monkey</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Macaco</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Raposa</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>[view/face_words, view/phrasing]</extracomment>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Panda</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Coelho</translation>
    </message>
    <message>
        <source>Hippo</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Hipopótamo</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Girafa</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Pinguim</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The colour. [view/face_words]</extracomment>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Amarelo</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Roxo</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Bem devagar</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Devagar</translation>
    </message>
    <message>
        <source>Middling</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Veloz</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>Muito veloz</translation>
    </message>
    <message>
        <source>As good as me</source>
        <extracomment>A computer rival that builds as fast as the player does. [view/face_words]</extracomment>
        <translation>Igual a mim</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>There is a file called {name} already. Replace it?</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Já existe um arquivo chamado {name}. Substituir?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>Escolher outro nome</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>The computer&apos;s mouse. [view/hands_words]</extracomment>
        <translation>Mouse</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>[view/hands_words]</extracomment>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <extracomment>[view/hands_words, screens/help]</extracomment>
        <translation>Controle</translation>
    </message>
    <message>
        <source>Phone</source>
        <extracomment>[view/hands_words]</extracomment>
        <translation>Celular</translation>
    </message>
    <message>
        <source>Pick somebody to race their replay!</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Escolha alguém e dispute com o replay!</translation>
    </message>
    <message>
        <source>Race the clock to set a record.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Jogue contra o relógio para marcar um recorde.</translation>
    </message>
    <message>
        <source>Times show here for “{cards}”, solved without a hint.</source>
        <extracomment>{cards} is a kind of cards, such as &quot;The deck&quot;. [alone/progress]</extracomment>
        <translation>Aqui aparecem seus tempos em “{cards}”, sem dica.</translation>
    </message>
    <message>
        <source>Stop waiting for a reply</source>
        <extracomment>A button: the home screen shall no longer ask &quot;Has the reply come?&quot;. [screens/challenges]</extracomment>
        <translation>Parar de esperar resposta</translation>
    </message>
    <message>
        <source>Mouse for all</source>
        <extracomment>A button: everybody builds with the mouse, one after another. [match/setup]</extracomment>
        <translation>Mouse para todos</translation>
    </message>
    <message>
        <source>Picked for you: {kind}</source>
        <extracomment>In little room: the game has picked this {kind} of match, such as &quot;Even race&quot;, for these players. [match/setup]</extracomment>
        <translation>Sugestão: {kind}</translation>
    </message>
    <message>
        <source>A team has no computer players and no real pieces.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Uma equipe não tem jogadores do computador nem peças de verdade.</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds, {seconds} s a card</source>
        <extracomment>How long the match is. The hourglass runs for {seconds}. For one: “{n} round, {seconds} s a card” [match/setup]</extracomment>
        <translation>
            <numerusform>{n} rodada, {seconds}&#xa0;s por carta</numerusform>
            <numerusform>{n} rodadas, {seconds}&#xa0;s por carta</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a layer and draw it. Layer 1 is the bottom, and the others stand on it.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Escolha um andar e desenhe. O andar 1 fica embaixo, e os outros ficam em cima dele.</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>What is drawn: a flat area, to be filled so many layers high. [workshop/workshop]</extracomment>
        <translation>Área</translation>
    </message>
    <message>
        <source>Figure</source>
        <extracomment>What is drawn: a shape in which each layer is drawn by itself. [workshop/workshop]</extracomment>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Pick</source>
        <extracomment>Under the digit keys, a verb: choose a piece. There is little room. [table/legend]</extracomment>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>Scan to come back.</source>
        <extracomment>Under the QR code for a guest whose phone has left the table. [table/pane]</extracomment>
        <translation>Escaneie para voltar.</translation>
    </message>
    <message>
        <source>Build figures, such as animals</source>
        <extracomment>A tick box: in this match, figures are built in place of the usual cards. [cards/rules_panel]</extracomment>
        <translation>Montar figuras, como animais</translation>
    </message>
    <message>
        <source>Three timed solves without hints earn a rank.</source>
        <extracomment>[people/rank]</extracomment>
        <translation>Três soluções com relógio e sem dicas valem um título.</translation>
    </message>
    <message>
        <source>Your pace. Keep it up, and your rank follows.</source>
        <extracomment>Above a plot that rises as a player gets quicker. [widgets/plots]</extracomment>
        <translation>Seu ritmo. Mantenha-o, e o título acompanha.</translation>
    </message>
    <message>
        <source>a team is two to four people who build on a screen</source>
        <extracomment>An error: no capital, no full stop. [play/team]</extracomment>
        <translation>uma equipe tem de duas a quatro pessoas que montam numa tela</translation>
    </message>
    <message>
        <source>To show the others a square, tap or click it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Para mostrar uma casa aos outros, toque ou clique nela.</translation>
    </message>
    <message>
        <source>That table has closed, or is out of reach. This page keeps looking for it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Essa mesa fechou ou está fora de alcance. Esta página continua procurando.</translation>
    </message>
    <message>
        <source>The computer has a new table, with a new code.</source>
        <extracomment>[phone]</extracomment>
        <translation>Há uma mesa nova no computador, com um código novo.</translation>
    </message>
    <message>
        <source>To begin with</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Para começar</translation>
    </message>
    <message>
        <source>Flag</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Bandeira</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Lagarta</translation>
    </message>
    <message>
        <source>Flower</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Chick</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pintinho</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Joaninha</translation>
    </message>
    <message>
        <source>Farm and garden</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Fazenda e jardim</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Rato</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Cachorro</translation>
    </message>
    <message>
        <source>Duck</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Porco</translation>
    </message>
    <message>
        <source>Sheep</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ovelha</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Tartaruga</translation>
    </message>
    <message>
        <source>Hen</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Galinha</translation>
    </message>
    <message>
        <source>Horse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Cavalo</translation>
    </message>
    <message>
        <source>Snail</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Cow</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Vaca</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Coelho</translation>
    </message>
    <message>
        <source>In the wild</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Na natureza</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Girafa</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Crocodilo</translation>
    </message>
    <message>
        <source>Lion</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Leão</translation>
    </message>
    <message>
        <source>Teddy bear</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ursinho</translation>
    </message>
    <message>
        <source>Camel</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Camelo</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Borboleta</translation>
    </message>
    <message>
        <source>Elephant</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>At sea</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>No mar</translation>
    </message>
    <message>
        <source>Octopus</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Polvo</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Veleiro</translation>
    </message>
    <message>
        <source>Ship</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Navio</translation>
    </message>
    <message>
        <source>Whale</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Baleia</translation>
    </message>
    <message>
        <source>Fish</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Peixe</translation>
    </message>
    <message>
        <source>Submarine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Submarino</translation>
    </message>
    <message>
        <source>Shark</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Tubarão</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Caranguejo</translation>
    </message>
    <message>
        <source>On the move</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Em movimento</translation>
    </message>
    <message>
        <source>Car</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Crane</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Guindaste</translation>
    </message>
    <message>
        <source>Bus</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ônibus</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Avião</translation>
    </message>
    <message>
        <source>Rocket</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Foguete</translation>
    </message>
    <message>
        <source>Steam engine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Locomotiva</translation>
    </message>
    <message>
        <source>Tractor</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Trator</translation>
    </message>
    <message>
        <source>Fire engine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Carro de bombeiros</translation>
    </message>
    <message>
        <source>Lorry</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Caminhão</translation>
    </message>
    <message>
        <source>In town</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Na cidade</translation>
    </message>
    <message>
        <source>Stairs</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Escada</translation>
    </message>
    <message>
        <source>House</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ponte</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Church</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Igreja</translation>
    </message>
    <message>
        <source>Windmill</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Moinho</translation>
    </message>
    <message>
        <source>Factory</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Fábrica</translation>
    </message>
    <message>
        <source>Castle</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>At home</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Em casa</translation>
    </message>
    <message>
        <source>Candle</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Vela</translation>
    </message>
    <message>
        <source>Bed</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Cama</translation>
    </message>
    <message>
        <source>Chair</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Cadeira</translation>
    </message>
    <message>
        <source>Television</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Televisão</translation>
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
        <translation>Xícara</translation>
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
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Telephone</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Telefone</translation>
    </message>
    <message>
        <source>Teapot</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Bule</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Bolo</translation>
    </message>
    <message>
        <source>Sofa</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Sofá</translation>
    </message>
    <message>
        <source>From stories</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Das histórias</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Sorvete</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Coroa</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Unicórnio</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Macieira</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Cogumelo</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Robô</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pinheiro</translation>
    </message>
    <message>
        <source>Trophy</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Troféu</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Dinossauro</translation>
    </message>
    <message>
        <source>Dragon</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Dragão</translation>
    </message>
    <message>
        <source>For experts: the Soma pieces</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Para especialistas: as peças Soma</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Ouriço</translation>
    </message>
    <message>
        <source>Bath</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Banheira</translation>
    </message>
    <message>
        <source>Kangaroo</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Canguru</translation>
    </message>
    <message>
        <source>Cube</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Cubo</translation>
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
        <translation>Aranha</translation>
    </message>
    <message>
        <source>Reindeer</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Rena</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Esquilo</translation>
    </message>
    <message>
        <source>Balloon</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Balão</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Pirâmide</translation>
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
        <translation>Rinoceronte</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>Arranha-céu</translation>
    </message>
    <message>
        <source>Real pieces</source>
        <extracomment>The wooden pieces from the board game&apos;s box. [table/guest_lobby, table/guest_tiles, view/hands_words]</extracomment>
        <translation>Peças reais</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <extracomment>A land on the map: a meadow with tall stones. It teaches standing pieces up. [view/journey_words]</extracomment>
        <translation>Pedras em Pé</translation>
    </message>
    <message>
        <source>Corner Canyon</source>
        <extracomment>A land on the map. It teaches filling the tightest corner first. [view/journey_words]</extracomment>
        <translation>Cânion dos Cantos</translation>
    </message>
    <message>
        <source>Mirror Lake</source>
        <extracomment>A land on the map. It teaches pieces that are mirror images. [view/journey_words]</extracomment>
        <translation>Lago do Espelho</translation>
    </message>
    <message>
        <source>Gap Gorge</source>
        <extracomment>A land on the map: a savanna with a gorge. It teaches leaving no gaps. [view/journey_words]</extracomment>
        <translation>Vale dos Buracos</translation>
    </message>
    <message>
        <source>Overhang Falls</source>
        <extracomment>A land on the map: a waterfall over a cave. It teaches sliding one piece under another. [view/journey_words]</extracomment>
        <translation>Cascata da Caverna</translation>
    </message>
    <message>
        <source>Counting Peaks</source>
        <extracomment>A land on the map: snowy mountains. It teaches counting cubes. [view/journey_words]</extracomment>
        <translation>Picos das Contas</translation>
    </message>
    <message>
        <source>Flat pieces can stand up.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Peças planas podem ficar em pé.</translation>
    </message>
    <message>
        <source>Fill the tightest corner first.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Comece pelo canto mais apertado.</translation>
    </message>
    <message>
        <source>Mirror twins are not the same.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Gêmeas de espelho não são iguais.</translation>
    </message>
    <message>
        <source>Never leave a gap that nothing fills.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Nunca deixe um buraco que nada preenche.</translation>
    </message>
    <message>
        <source>A piece can slide under another.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Uma peça pode entrar embaixo de outra.</translation>
    </message>
    <message>
        <source>Count the cubes before you build.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Conte os cubos antes de montar.</translation>
    </message>
    <message>
        <source>We must fill two layers. If this piece lies flat, the other cannot fill the glowing gap.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Temos que preencher dois andares. Com esta peça deitada, a outra não preenche o buraco que brilha.</translation>
    </message>
    <message>
        <source>So tip the piece over, and stand it up!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Então tombe a peça para ela ficar em pé!</translation>
    </message>
    <message>
        <source>Now the other piece fits. When you are stuck, stand a piece up.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Agora a outra encaixa. Quando empacar, ponha uma peça em pé.</translation>
    </message>
    <message>
        <source>Where do you start? Look for the tightest corner. Here it is, glowing.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Por onde começar? Procure o canto mais apertado. É este que brilha.</translation>
    </message>
    <message>
        <source>Only one piece can reach it, so that piece goes in first.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Só uma peça chega lá, então ela vai primeiro.</translation>
    </message>
    <message>
        <source>Now the rest is easy. Wide spaces can wait until last.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Agora o resto é fácil. Deixe os espaços grandes para o fim.</translation>
    </message>
    <message>
        <source>Twins are like your two hands. The glowing gap fits only the twin that we don’t have!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Gêmeas são como as suas mãos. No buraco que brilha só cabe a que não temos!</translation>
    </message>
    <message>
        <source>No turning makes one twin into the other. So move the other piece, to change the gap.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Por mais que gire, uma gêmea nunca vira a outra. Mova a outra peça para mudar o buraco.</translation>
    </message>
    <message>
        <source>Now the gap twists the same way as our twin, and it fits.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Agora o buraco vira para o mesmo lado da nossa gêmea, e ela encaixa.</translation>
    </message>
    <message>
        <source>This piece fits, but look: it shuts in two cubes. No piece here is that small!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Esta peça encaixa, mas olhe: ela prende dois cubos. Nenhuma peça é tão pequena!</translation>
    </message>
    <message>
        <source>Put it this way instead, and every empty cube can still be reached.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Ponha deste jeito, e ainda dá para alcançar todos os cubos vazios.</translation>
    </message>
    <message>
        <source>After each piece, look for gaps. It saves a lot of time.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Depois de cada peça, procure buracos. Isso poupa muito tempo.</translation>
    </message>
    <message>
        <source>This piece makes a little cave. Can we still fill it?</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Esta peça forma uma caverninha. Ainda dá para preencher?</translation>
    </message>
    <message>
        <source>Yes! Hold a piece over the cave, and it slides underneath by itself.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Dá! Segure uma peça sobre a caverna, e ela entra embaixo sozinha.</translation>
    </message>
    <message>
        <source>A cave is fine, as long as a piece can reach into it.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Caverna não é problema, se uma peça consegue entrar nela.</translation>
    </message>
    <message>
        <source>Two rooms! Count the cubes of the small one, top and bottom.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Duas salas! Conte os cubos da pequena, em cima e embaixo.</translation>
    </message>
    <message>
        <source>Now count the cubes of the pieces. These add up to just that number.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Agora conte os cubos das peças. Estas somam esse número certinho.</translation>
    </message>
    <message>
        <source>The others must go in the big room. Counting saved a lot of trying.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>As outras vão na sala grande. Contar poupou muitas tentativas.</translation>
    </message>
    <message>
        <source>A new trick</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Um truque novo</translation>
    </message>
    <message>
        <source>Build it</source>
        <extracomment>A kind of stop on the journey: build a whole task. [view/journey_words]</extracomment>
        <translation>Monte tudo</translation>
    </message>
    <message>
        <source>Finish the build</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Termine de montar</translation>
    </message>
    <message>
        <source>Find the wrong piece</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Ache a peça errada</translation>
    </message>
    <message>
        <source>Choose the pieces</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Escolha as peças</translation>
    </message>
    <message>
        <source>Find a second solution</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Ache outra solução</translation>
    </message>
    <message>
        <source>Beat the sand</source>
        <extracomment>A kind of stop on the journey: finish before the hourglass runs out. [view/journey_words]</extracomment>
        <translation>Vença a ampulheta</translation>
    </message>
    <message>
        <source>The big race</source>
        <extracomment>The last stop of a land: a short match against its animal. [view/journey_words]</extracomment>
        <translation>A grande disputa</translation>
    </message>
    <message>
        <source>Now you! Follow the hand, and use the trick.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Agora é você! Siga a mão e use o truque.</translation>
    </message>
    <message>
        <source>The build has been started for you. Fit in the rest.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>A construção já foi começada. Encaixe o resto.</translation>
    </message>
    <message>
        <source>One piece on the card is in the wrong place. Lift it out, and then finish the build.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Uma peça da carta está no lugar errado. Tire essa peça e termine a construção.</translation>
    </message>
    <message>
        <source>Those are the ones! Now fit them in.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>São essas! Agora é só encaixar.</translation>
    </message>
    <message>
        <source>The picture shows one solution. Build a different one.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>A figura mostra uma solução. Monte outra diferente.</translation>
    </message>
    <message>
        <source>Fill the area before the sand runs out.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>Preencha a área antes que a areia acabe.</translation>
    </message>
    <message>
        <source>Build it all by yourself for three stars.</source>
        <extracomment>Encourages a player who was helped, and so got fewer stars. It must not sound like a reproach. [view/journey_words]</extracomment>
        <translation>Construa sem ajuda para ganhar três estrelas.</translation>
    </message>
    <message>
        <source>Finish before the sand runs out for three stars.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>Termine antes que a areia acabe para ganhar três estrelas.</translation>
    </message>
    <message>
        <source>Choose right at the first try for three stars.</source>
        <extracomment>After a wrong choice of piece, which cost a star. [view/journey_words]</extracomment>
        <translation>Acerte de primeira para ganhar três estrelas.</translation>
    </message>
    <message>
        <source>Stop {number}: {kind}</source>
        <extracomment>A place on the journey&apos;s map, and what is done there: &quot;Stop 5: Beat the sand&quot;. [view/journey_words]</extracomment>
        <translation>Parada {number}: {kind}</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>For one: “{n} star” [view/journey_words]</extracomment>
        <translation>
            <numerusform>{n} estrela</numerusform>
            <numerusform>{n} estrelas</numerusform>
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
        <translation>Esta tradução foi feita por uma IA. Nenhum falante nativo a revisou.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>this language</comment>
        <extracomment>Not the word for English: the name of YOUR language, in itself, as a list of languages shows it. [view/language]</extracomment>
        <translation>Português (Brasil)</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <extracomment>In place of a rank, for a player whose pace is not known yet. [table/ranks]</extracomment>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Cube Scout</source>
        <extracomment>Rank 1 of 10. Every rank should sound good to a child, and fit a girl as well as a boy. [table/ranks]</extracomment>
        <translation>Caça-cubos</translation>
    </message>
    <message>
        <source>Cube Stacker</source>
        <extracomment>Rank 2 of 10. [table/ranks]</extracomment>
        <translation>Empilha-cubos</translation>
    </message>
    <message>
        <source>House Builder</source>
        <extracomment>Rank 3 of 10. [table/ranks]</extracomment>
        <translation>Fera das casas</translation>
    </message>
    <message>
        <source>Bridge Builder</source>
        <extracomment>Rank 4 of 10. [table/ranks]</extracomment>
        <translation>Fera das pontes</translation>
    </message>
    <message>
        <source>Tower Builder</source>
        <extracomment>Rank 5 of 10. [table/ranks]</extracomment>
        <translation>Craque das torres</translation>
    </message>
    <message>
        <source>Castle Builder</source>
        <extracomment>Rank 6 of 10. [table/ranks]</extracomment>
        <translation>Craque dos castelos</translation>
    </message>
    <message>
        <source>Architect</source>
        <extracomment>Rank 7 of 10. [table/ranks]</extracomment>
        <translation>Ás da arquitetura</translation>
    </message>
    <message>
        <source>Master Builder</source>
        <extracomment>Rank 8 of 10. [table/ranks]</extracomment>
        <translation>Mestre de obras</translation>
    </message>
    <message>
        <source>Cube Wizard</source>
        <extracomment>Rank 9 of 10. [table/ranks]</extracomment>
        <translation>Gênio dos cubos</translation>
    </message>
    <message>
        <source>Cube Legend</source>
        <extracomment>Rank 10 of 10. [table/ranks]</extracomment>
        <translation>Lenda dos cubos</translation>
    </message>
    <message>
        <source>New rank for {name}: {rank}!</source>
        <extracomment>[table/ranks]</extracomment>
        <translation>Novo título para {name}: {rank}!</translation>
    </message>
    <message>
        <source>Even race</source>
        <extracomment>A match in which everyone gets cards that suit their own pace, so that all have the same chance. [view/pace_words]</extracomment>
        <translation>Disputa equilibrada</translation>
    </message>
    <message>
        <source>Step {step}</source>
        <extracomment>How hard the cards of an even race are, from 1 to 12, like the steps of a ladder. [view/pace_words]</extracomment>
        <translation>Degrau {step}</translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: {n} pieces</source>
        <extracomment>For one: “Step {step}: {n} piece” [view/pace_words]</extracomment>
        <translation>
            <numerusform>Degrau {step}: {n} peça</numerusform>
            <numerusform>Degrau {step}: {n} peças</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: {fewest} or {n} pieces</source>
        <extracomment>For one: “Step {step}: {fewest} or {n} piece” [view/pace_words]</extracomment>
        <translation>
            <numerusform>Degrau {step}: {fewest} ou {n} peça</numerusform>
            <numerusform>Degrau {step}: {fewest} ou {n} peças</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at once</source>
        <extracomment>[table/guest_tiles]</extracomment>
        <translation>Começa na hora</translation>
    </message>
    <message numerus="yes">
        <source>Waits {n} seconds</source>
        <extracomment>Beside a player&apos;s name: their card turns up this long after the hourglass is turned. For one: “Waits {n} second” [table/guest_tiles, table/seat_words]</extracomment>
        <translation>
            <numerusform>Espera {n} segundo</numerusform>
            <numerusform>Espera {n} segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>The game picks a step to make the race even. Or pick one yourself: 1 is the easiest.</source>
        <extracomment>[view/pace_words]</extracomment>
        <translation>O jogo escolhe o degrau para equilibrar a disputa. Ou escolha você: o 1 é o mais fácil.</translation>
    </message>
    <message>
        <source>Ubongo cards</source>
        <extracomment>[view/printing, helpers/printer]</extracomment>
        <translation>Cartas de Ubongo</translation>
    </message>
    <message>
        <source>there are no cards to print: make one in the workshop first</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>não há cartas para imprimir: crie uma na oficina</translation>
    </message>
    <message>
        <source>Name, picture and age</source>
        <extracomment>[controller/choosing, screens/players]</extracomment>
        <translation>Nome, figura e idade</translation>
    </message>
    <message numerus="yes">
        <source>{n} days left</source>
        <extracomment>Under a removed player: for so long they can still be brought back. For one: “{n} day left” [controller/removing]</extracomment>
        <translation>
            <numerusform>resta {n} dia</numerusform>
            <numerusform>restam {n} dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Their results and records go too. For {days} days you can bring them back under “Remove a player”. Then they are erased, also from the backups that the game makes itself.</source>
        <extracomment>{days} is 30. [controller/removing]</extracomment>
        <translation>Os resultados e recordes também somem. Por {days} dias, dá para recuperar tudo em “Remover jogador”. Depois, tudo é apagado, até dos backups que o próprio jogo faz.</translation>
    </message>
    <message>
        <source>Hold this button and push a direction to tip it over.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>Segure este botão e aperte uma direção para tombar a peça.</translation>
    </message>
    <message>
        <source>Press {number}, and then {key}.</source>
        <extracomment>Two keys of the keyboard. {number} is a digit, and {key} is the sign on the other. [building/hinting]</extracomment>
        <translation>Aperte {number} e depois {key}.</translation>
    </message>
    <message>
        <source>This card is too large to look through.</source>
        <extracomment>[building/miss, network/aids]</extracomment>
        <translation>Esta carta é grande demais para examinar.</translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces were right.</source>
        <extracomment>For one: “{n} piece was right.” [building/miss, phone]</extracomment>
        <translation>
            <numerusform>{n} peça estava certa.</numerusform>
            <numerusform>{n} peças estavam certas.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close! You were just one piece away.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>Quase! Faltava só uma peça.</translation>
    </message>
    <message>
        <source>This piece is a good one to begin with.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>Esta peça é boa para começar.</translation>
    </message>
    <message>
        <source>The piece under the arrow left a gap that nothing fills.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>A peça sob a seta deixou um buraco que nada preenche.</translation>
    </message>
    <message>
        <source>The piece under the arrow left no room for another.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>A peça sob a seta não deixou lugar para outra.</translation>
    </message>
    <message>
        <source>With the piece under the arrow there, the others no longer fit.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>Com a peça sob a seta ali, as outras não cabem mais.</translation>
    </message>
    <message>
        <source>Is the area full, with nothing sticking out? Any solution counts.</source>
        <extracomment>[table/guest_match, match/check]</extracomment>
        <translation>A área está cheia, sem nada para fora? Qualquer solução vale.</translation>
    </message>
    <message>
        <source>Out of the play-off?</source>
        <extracomment>On a button, after one click: going on would put that player out of the play-off. [match/match_link]</extracomment>
        <translation>Fora do desempate?</translation>
    </message>
    <message>
        <source>Oops!</source>
        <extracomment>A computer rival has had to take a piece out again. [table/seat_words]</extracomment>
        <translation>Opa!</translation>
    </message>
    <message>
        <source>Nearly there!</source>
        <extracomment>A computer rival has one piece left. [table/seat_words]</extracomment>
        <translation>Quase lá!</translation>
    </message>
    <message>
        <source>Hmm…</source>
        <extracomment>A computer rival is thinking. [table/seat_words]</extracomment>
        <translation>Hum…</translation>
    </message>
    <message>
        <source>Dropped out</source>
        <extracomment>Under a player&apos;s name: the table went on without them, so they are out of the play-off. [table/seat_words]</extracomment>
        <translation>Fora</translation>
    </message>
    <message>
        <source>the printer did not take the pages</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>a impressora não aceitou as páginas</translation>
    </message>
    <message>
        <source>This ruler must be 10 cm long. If it is not, print at 100 %.</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Esta régua deve medir 10&#xa0;cm. Se não medir, imprima em 100%.</translation>
    </message>
    <message>
        <source>Ubongo Desktop, an unofficial fan project</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Ubongo Desktop, um projeto não oficial de fãs</translation>
    </message>
    <message>
        <source>card {card} does not fit on the page with cubes of {cube} mm</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>a carta {card} não cabe na página com cubos de {cube}&#xa0;mm</translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <extracomment>For one: “{n} layer” [view/printing, table/real_station, phone]</extracomment>
        <translation>
            <numerusform>{n} andar</numerusform>
            <numerusform>{n} andares</numerusform>
        </translation>
    </message>
    <message>
        <source>Solutions for {card}</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Soluções de {card}</translation>
    </message>
    <message>
        <source>The layers, seen from above</source>
        <extracomment>[view/printing, building/space_view]</extracomment>
        <translation>Os andares, vistos de cima</translation>
    </message>
    <message>
        <source>Play today’s task</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Jogar o desafio de hoje</translation>
    </message>
    <message>
        <source>Everyone gets the same one today. Solving it earns a draw from the bag.</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Hoje é o mesmo para todos. Quem resolve tira uma joia do saquinho.</translation>
    </message>
    <message numerus="yes">
        <source>{n} days in a row</source>
        <extracomment>The task of the day was solved on so many days in a row. For one: “{n} day in a row” [alone/daily, screens/home]</extracomment>
        <translation>
            <numerusform>{n} dia seguido</numerusform>
            <numerusform>{n} dias seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak!</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Comece uma série!</translation>
    </message>
    <message>
        <source>Solved! A new one comes tomorrow, and the other levels have theirs.</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>Resolvido! Amanhã tem outro, e cada nível tem o seu.</translation>
    </message>
    <message>
        <source>For the fastest</source>
        <extracomment>Stands by the gem that the fastest player wins. [alone/first_race]</extracomment>
        <translation>Para o 1º lugar</translation>
    </message>
    <message>
        <source>From the bag, for solving</source>
        <extracomment>Stands by a gem. [alone/first_race]</extracomment>
        <translation>Do saquinho, por resolver</translation>
    </message>
    <message>
        <source>Code or card ID</source>
        <extracomment>In an empty field: a task&apos;s code from a friend, or the ID that is printed on a card. [alone/gallery]</extracomment>
        <translation>Código ou n.º da carta</translation>
    </message>
    <message>
        <source>Give to…</source>
        <extracomment>Leaves one of your own cards for another player, who finds it on their home screen. [alone/gallery]</extracomment>
        <translation>Dar para…</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>A button: save a card as a file. [alone/gallery]</extracomment>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>A button: bring in a card from a file. [alone/gallery]</extracomment>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Pick a card, then one of its tasks. There is no clock, and hints are free.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Escolha uma carta e um desafio. Não tem relógio, e as dicas são à vontade.</translation>
    </message>
    <message>
        <source>Play the code</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Jogar o código</translation>
    </message>
    <message>
        <source>Print</source>
        <extracomment>A button. [alone/gallery, workshop/printing]</extracomment>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>No cards yet. Make one in the workshop.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Ainda não há cartas. Crie uma na oficina.</translation>
    </message>
    <message>
        <source>Click a task to play it</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>Clique num desafio para jogar</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>Título</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>Tempos</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>[alone/progress, people/player_bar]</extracomment>
        <translation>Nível</translation>
    </message>
    <message>
        <source>with “Another way”</source>
        <extracomment>[alone/progress, alone/solo, building/run_board]</extracomment>
        <translation>com “Outro jeito”</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Ainda sem recorde</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>Best results. [alone/progress]</extracomment>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>[alone/progress, screens/home]</extracomment>
        <translation>Progresso</translation>
    </message>
    <message numerus="yes">
        <source>tasks solved</source>
        <extracomment>Stands below a large number. For one: “task solved” [alone/progress]</extracomment>
        <translation>
            <numerusform>desafio resolvido</numerusform>
            <numerusform>desafios resolvidos</numerusform>
        </translation>
    </message>
    <message>
        <source>matches won</source>
        <extracomment>Stands below two large numbers, such as 3 / 5. [alone/progress]</extracomment>
        <translation>vitórias</translation>
    </message>
    <message numerus="yes">
        <source>days in a row</source>
        <extracomment>Stands below a large number. For one: “day in a row” [alone/progress]</extracomment>
        <translation>
            <numerusform>dia seguido</numerusform>
            <numerusform>dias seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>stops reached</source>
        <extracomment>Stands below two large numbers, such as 11 / 66: the places on the journey&apos;s map. [alone/progress]</extracomment>
        <translation>paradas</translation>
    </message>
    <message>
        <source>Solve tasks against the clock without hints, and your rank shows here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Resolva desafios contra o tempo e sem dicas para ver seu título aqui.</translation>
    </message>
    <message>
        <source>As many as you can</source>
        <extracomment>A heading: solve as many tasks as you can in the time. [alone/solo]</extracomment>
        <translation>O máximo que puder</translation>
    </message>
    <message>
        <source>As fast as you can</source>
        <extracomment>A heading: solve so many tasks as fast as you can. [alone/solo]</extracomment>
        <translation>O mais rápido que puder</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <extracomment>[alone/solo, screens/doors]</extracomment>
        <translation>Contra o relógio</translation>
    </message>
    <message>
        <source>Pick a run to start it. A card that is too hard can be set aside.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>Escolha uma corrida para começar. Dá para pular uma carta muito difícil.</translation>
    </message>
    <message>
        <source>Record: {result}</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>Recorde: {result}</translation>
    </message>
    <message>
        <source>Solve three tasks, and send them</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Resolva três desafios e envie</translation>
    </message>
    <message>
        <source>Copy it from the chat first</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Copie do chat primeiro</translation>
    </message>
    <message>
        <source>Or drop its file here</source>
        <extracomment>Under &quot;Open a challenge&quot;: drag its file onto the window. [screens/challenges]</extracomment>
        <translation>Ou arraste o arquivo para cá</translation>
    </message>
    <message>
        <source>Race somebody far away. They need only a browser.</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>Dispute com alguém que está longe. Basta um navegador.</translation>
    </message>
    <message>
        <source>A new one every day</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Um novo todo dia</translation>
    </message>
    <message>
        <source>Beat your record</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Bata seu recorde</translation>
    </message>
    <message>
        <source>Any card, no hurry</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Escolha, sem pressa</translation>
    </message>
    <message>
        <source>From far away</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>A distância</translation>
    </message>
    <message>
        <source>The first steps</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Os primeiros passos</translation>
    </message>
    <message>
        <source>On your own</source>
        <extracomment>[screens/doors, screens/home]</extracomment>
        <translation>Só você</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>[screens/doors, screens/settings]</extracomment>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Language, sound, colours</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Idioma, som, cores</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>[screens/doors, screens/help]</extracomment>
        <translation>Regras</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>[screens/doors, screens/help]</extracomment>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Workshop</source>
        <extracomment>[screens/doors, workshop/workshop]</extracomment>
        <translation>Oficina</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Desenhe as suas</translation>
    </message>
    <message>
        <source>Print new cards</source>
        <extracomment>For people who own the board game, with its real pieces. [screens/doors]</extracomment>
        <translation>Imprimir cartas</translation>
    </message>
    <message>
        <source>For the real pieces</source>
        <extracomment>For people who own the board game, with its real pieces. [screens/doors]</extracomment>
        <translation>Para as peças reais</translation>
    </message>
    <message>
        <source>Everything in one file</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Tudo em um arquivo</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button: close the game. [screens/doors]</extracomment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>See you soon!</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Até logo!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that leads to the settings, the workshop and the like. [screens/doors, screens/home]</extracomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A heading in the rules: roll the die. [screens/help]</extracomment>
        <translation>Jogue o dado</translation>
    </message>
    <message>
        <source>Everyone turns up a card of their own level. One roll of the die picks the task on every card.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Cada um vira uma carta do seu nível. Um só lance do dado escolhe o desafio de todas as cartas.</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>A heading in the rules, and a verb. [screens/help]</extracomment>
        <translation>Monte</translation>
    </message>
    <message>
        <source>Fill the light area as high as its frame, usually two layers: no gaps, and nothing sticking out.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Preencha a área clara até a moldura, em geral dois andares: sem buracos e sem nada para fora.</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A heading in the rules, and a verb. [screens/help]</extracomment>
        <translation>Corra</translation>
    </message>
    <message>
        <source>All build at once, or in turn if they share a mouse. If nobody solves their task, everyone gets a second chance.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Todos montam juntos, ou um por vez se dividem o mouse. Se ninguém resolver, todos têm uma segunda chance.</translation>
    </message>
    <message>
        <source>Win gems</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Ganhe joias</translation>
    </message>
    <message>
        <source>The fastest gets a sapphire, the second an amber. Everyone who solved also draws a gem from the bag.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>O primeiro ganha uma safira, e o segundo, um âmbar. Quem resolveu também tira uma joia do saquinho.</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>A heading in the rules: count the points. [screens/help]</extracomment>
        <translation>Conte</translation>
    </message>
    <message>
        <source>After nine rounds the most points win. A tie is played off: the first to solve one more card wins.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Após nove rodadas, vence quem tem mais pontos. No empate, vence quem resolver antes mais uma carta.</translation>
    </message>
    <message>
        <source>Low pieces first</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Primeiro as de baixo</translation>
    </message>
    <message>
        <source>A piece sinks as low as it fits, even under an overhang. One for the top layer needs something under it.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>A peça desce o máximo que pode, até embaixo de outra. Para ficar em cima, ela precisa de apoio.</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again to drop it. Cubes that don’t fit are crossed. Esc puts it back.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Arraste uma peça, ou clique para pegar e soltar. Os cubos que não cabem ganham um X. Esc devolve a peça.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>A heading, and a verb: turn a piece. [screens/help, table/legend]</extracomment>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Tumble it: drag its picture, or drag with the right button. The wheel spins it. Or press Q, W, E, A, S or D.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Arraste a figura da peça, ou arraste com o botão direito. A rodinha gira. Ou aperte Q, W, E, A, S ou D.</translation>
    </message>
    <message>
        <source>Hold the piece over a square. Each press turns it to the next way that fits there.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Segure a peça sobre uma casa. A cada toque, ela gira para outro jeito que encaixa ali.</translation>
    </message>
    <message>
        <source>With a finger</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Com o dedo</translation>
    </message>
    <message>
        <source>Drag a piece, or tap it and then a square. Drag the bare table to look round.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Arraste uma peça, ou toque nela e depois numa casa. Arraste a mesa para olhar em volta.</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <extracomment>[screens/help, phone]</extracomment>
        <translation>Sem mouse</translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, Enter drops it, and Shift with the arrows looks round.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Um número ou Espaço pega a peça, as setas movem e Enter solta. Shift com as setas gira a visão.</translation>
    </message>
    <message>
        <source>More keys</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Mais teclas</translation>
    </message>
    <message>
        <source>{undo} undoes, {redo} redoes, C clears the card, R resets the view, H gives a hint, and Esc pauses.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>{undo} desfaz, {redo} refaz, C limpa a carta, R centraliza a visão, H dá uma dica e Esc pausa.</translation>
    </message>
    <message>
        <source>Ubongo Desktop, version {version}</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Ubongo Desktop, versão {version}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Software livre sob a licença MIT. Usa Qt e PySide6 sob a LGPL, versão 3.</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>How to use the mouse, the keys and the fingers. [screens/help, phone]</extracomment>
        <translation>Controles</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A tab: about this program. [screens/help]</extracomment>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>F1 brings you here from anywhere, and Esc takes you back.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>F1 traz você aqui de qualquer lugar, e Esc leva de volta.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more games</source>
        <extracomment>For one: “{n} more game” [screens/home]</extracomment>
        <translation>
            <numerusform>Mais {n} jogo</numerusform>
            <numerusform>Mais {n} jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} left you a card</source>
        <extracomment>{name} is a player. Below it stands the name of the card. [screens/home]</extracomment>
        <translation>{name} deixou uma carta para você</translation>
    </message>
    <message>
        <source>A card for you</source>
        <extracomment>{name} is a player. Below it stands the name of the card. [screens/home]</extracomment>
        <translation>Uma carta para você</translation>
    </message>
    <message>
        <source>Open it</source>
        <extracomment>A button: look at the card that somebody left for you. [screens/home]</extracomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Has the reply come?</source>
        <extracomment>Above &quot;Paste it here&quot;: the reply to a challenge that the player has sent. [screens/home]</extracomment>
        <translation>A resposta chegou?</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <extracomment>Above &quot;Paste it here&quot;: the reply to a challenge that the player has sent. [screens/home]</extracomment>
        <translation>Cole aqui</translation>
    </message>
    <message>
        <source>New here? It takes two minutes to learn.</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Primeira vez? Aprenda em dois minutos.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The largest button of the home screen: start a match. [screens/home]</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>A match for 2 to 4</source>
        <extracomment>Under &quot;Play&quot;: with other people, or against the computer. [screens/home]</extracomment>
        <translation>Uma partida para 2 a 4</translation>
    </message>
    <message>
        <source>Task of the day, and more</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Desafio do dia e mais</translation>
    </message>
    <message>
        <source>You have been to every stop!</source>
        <extracomment>[screens/home]</extracomment>
        <translation>Você passou por todas as paradas!</translation>
    </message>
    <message>
        <source>Draw a gem</source>
        <extracomment>Take one from the bag, without looking. [match/round_end, screens/home, box/bag]</extracomment>
        <translation>Tirar uma joia</translation>
    </message>
    <message>
        <source>Chest</source>
        <extracomment>A treasure chest, for a player&apos;s gems. [screens/home, journey/map]</extracomment>
        <translation>Baú</translation>
    </message>
    <message>
        <source>A ruby!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Um rubi!</translation>
    </message>
    <message>
        <source>A sapphire!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Uma safira!</translation>
    </message>
    <message>
        <source>An emerald!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Uma esmeralda!</translation>
    </message>
    <message>
        <source>An amber!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Um âmbar!</translation>
    </message>
    <message>
        <source>{points} to go until: {look}</source>
        <extracomment>{look} is a decoration for the table or the pieces, such as Beach. {points} is such as &quot;7 points&quot;. [journey/chest]</extracomment>
        <translation>Mais {points} para: {look}</translation>
    </message>
    <message>
        <source>Reach in again.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Tire mais uma.</translation>
    </message>
    <message>
        <source>It goes in your chest.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Vai para o seu baú.</translation>
    </message>
    <message>
        <source>Solve a stop or the task of the day to draw a gem.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Resolva uma parada ou o desafio do dia para tirar uma joia.</translation>
    </message>
    <message>
        <source>{name}’s chest</source>
        <extracomment>{name} is a player&apos;s name. [journey/chest]</extracomment>
        <translation>Baú de {name}</translation>
    </message>
    <message>
        <source>Every gem from your matches, the journey and the daily task. They are yours for good.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>Todas as joias das partidas, da viagem e do desafio do dia. São suas para sempre.</translation>
    </message>
    <message>
        <source>Piece {number}</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>Peça {number}</translation>
    </message>
    <message numerus="yes">
        <source>{n} cubes</source>
        <extracomment>For one: “{n} cube” [journey/choose]</extracomment>
        <translation>
            <numerusform>{n} cubo</numerusform>
            <numerusform>{n} cubos</numerusform>
        </translation>
    </message>
    <message>
        <source>Which pieces fill the glowing space? Pick them.</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>Quais peças preenchem o espaço que brilha? Escolha.</translation>
    </message>
    <message>
        <source>These fit!</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>São estas!</translation>
    </message>
    <message>
        <source>Begin like this:</source>
        <extracomment>[journey/guide]</extracomment>
        <translation>Comece assim:</translation>
    </message>
    <message>
        <source>Not like this:</source>
        <extracomment>Stands above the picture of a solution that may not be built again. [journey/guide]</extracomment>
        <translation>Assim não:</translation>
    </message>
    <message>
        <source>Show that again</source>
        <extracomment>[journey/lesson]</extracomment>
        <translation>Ver de novo</translation>
    </message>
    <message>
        <source>Let me try</source>
        <extracomment>[journey/lesson]</extracomment>
        <translation>Quero tentar</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the lesson&apos;s next picture. [journey/lesson]</extracomment>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Ours</source>
        <extracomment>Under two pieces that are mirror images: the one in the task, and the one that is not. [journey/lesson]</extracomment>
        <translation>A nossa</translation>
    </message>
    <message>
        <source>Its twin</source>
        <extracomment>Under two pieces that are mirror images: the one in the task, and the one that is not. [journey/lesson]</extracomment>
        <translation>A gêmea</translation>
    </message>
    <message>
        <source>Play stop {number}</source>
        <extracomment>[journey/map]</extracomment>
        <translation>Jogar parada {number}</translation>
    </message>
    <message>
        <source>Jump to {land}</source>
        <extracomment>Offered to a player who is good already. {land} is a land on the map, such as Mirror Lake. [journey/map]</extracomment>
        <translation>Atalho: {land}</translation>
    </message>
    <message>
        <source>A change counts from the next round on.</source>
        <extracomment>[match/levels]</extracomment>
        <translation>A mudança vale a partir da próxima rodada.</translation>
    </message>
    <message>
        <source>Levels and hints</source>
        <extracomment>[match/levels]</extracomment>
        <translation>Níveis e dicas</translation>
    </message>
    <message>
        <source>The game picks</source>
        <extracomment>In a list of steps: the game picks the step that suits the player. [match/levels]</extracomment>
        <translation>O jogo escolhe</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <extracomment>[match/levels, match/seat_choices]</extracomment>
        <translation>Com dicas</translation>
    </message>
    <message>
        <source>What does {name} build with?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>Com o que {name} monta?</translation>
    </message>
    <message>
        <source>Use the cards from the box</source>
        <extracomment>A tick box: the player takes the board game&apos;s printed cards, and the screen shows only the die. [match/seat_choices]</extracomment>
        <translation>Usar as cartas da caixa</translation>
    </message>
    <message>
        <source>What does {name} call “Ubongo!” with?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>Com o que {name} grita “Ubongo!”?</translation>
    </message>
    <message>
        <source>Build with your own pieces, and press your button when you are done.</source>
        <extracomment>[table/guest_lobby, match/seat_choices]</extracomment>
        <translation>Monte com as suas peças e aperte o seu botão quando terminar.</translation>
    </message>
    <message>
        <source>Youngest: rolls first</source>
        <extracomment>A tick box about one player. [match/seat_choices]</extracomment>
        <translation>Mais jovem: joga o dado primeiro</translation>
    </message>
    <message>
        <source>Which cards does {name} get?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>Que cartas {name} recebe?</translation>
    </message>
    <message>
        <source>Everyone picks a level. Level 1 is the easiest.</source>
        <extracomment>[match/seat_choices, cards/rules_panel]</extracomment>
        <translation>Cada um escolhe um nível. O nível 1 é o mais fácil.</translation>
    </message>
    <message>
        <source>Own pace</source>
        <extracomment>Under a card&apos;s back in an even race: the game picks cards that suit the player&apos;s pace. [match/seat_choices, people/seat_card]</extracomment>
        <translation>Seu ritmo</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>This player has left the match. [table/seat_words]</extracomment>
        <translation>Saiu</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player whose phone does not answer. [table/guest_lobby, table/seat_words, match/setup]</extracomment>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Watching</source>
        <extracomment>This player is not building in this round. [table/seat_words]</extracomment>
        <translation>Assistindo</translation>
    </message>
    <message>
        <source>Waiting for {names}…</source>
        <extracomment>[table/guest_lobby, table/guest_match, table/seat_words, match/setup]</extracomment>
        <translation>Esperando {names}…</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>[table/guest_match, table/seat_words, table/table, phone]</extracomment>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>{name}, roll the die!</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>{name}, jogue o dado!</translation>
    </message>
    <message>
        <source>{name} rolls the die</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>{name} joga o dado</translation>
    </message>
    <message>
        <source>Anybody may roll the die</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Qualquer um pode jogar o dado</translation>
    </message>
    <message>
        <source>Everyone is away</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Todos estão ausentes</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <extracomment>[table/guest_lobby, table/guest_match, table/guest_team, table/guest_tiles, table/seat_words]</extracomment>
        <translation>Prepare-se…</translation>
    </message>
    <message>
        <source>Second chance: {name}</source>
        <extracomment>A heading: it is that player&apos;s turn to try again. [table/seat_words]</extracomment>
        <translation>Segunda chance: {name}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <extracomment>[match/race, table/seat_words]</extracomment>
        <translation>Sua vez, {name}</translation>
    </message>
    <message>
        <source>Nobody has solved theirs, so the glass is turned once more. Your card is as you left it.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Ninguém resolveu, então a ampulheta vira de novo. Sua carta está como você deixou.</translation>
    </message>
    <message>
        <source>Your card shows when you turn the hourglass.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Sua carta aparece quando você vira a ampulheta.</translation>
    </message>
    <message>
        <source>One roll picks the task on everyone’s card.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>Um só lance escolhe o desafio de todas as cartas.</translation>
    </message>
    <message>
        <source>This is an even race. The first rounds find out which cards suit you.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>É uma disputa equilibrada. As primeiras rodadas descobrem quais cartas combinam com você.</translation>
    </message>
    <message>
        <source>This is an even race. Everyone gets cards that suit their own pace.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>É uma disputa equilibrada. Cada um recebe cartas para o seu ritmo.</translation>
    </message>
    <message>
        <source>The printer does not answer. You can save a PDF instead.</source>
        <extracomment>[view/printer]</extracomment>
        <translation>A impressora não responde. Você pode salvar um PDF.</translation>
    </message>
    <message>
        <source>From last place to first!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Do último lugar ao primeiro!</translation>
    </message>
    <message>
        <source>The quickest build: {time}!</source>
        <extracomment>{time} is such as &quot;12.5 s&quot;. [match/podium]</extracomment>
        <translation>A construção mais rápida: {time}!</translation>
    </message>
    <message>
        <source>Every card solved!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Todas as cartas resolvidas!</translation>
    </message>
    <message numerus="yes">
        <source>First in {n} rounds!</source>
        <extracomment>For one: “First in {n} round!” [match/podium]</extracomment>
        <translation>
            <numerusform>Primeiro lugar em {n} rodada!</numerusform>
            <numerusform>Primeiro lugar em {n} rodadas!</numerusform>
        </translation>
    </message>
    <message>
        <source>The most rubies!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>Mais rubis que todos!</translation>
    </message>
    <message>
        <source>Best time: {time}</source>
        <extracomment>This player&apos;s quickest build of the match. {time} is such as &quot;12.5 s&quot;. [match/podium]</extracomment>
        <translation>Melhor tempo: {time}</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Como vocês querem jogar?</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Lugar {number}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>[table/guest_lobby, match/setup]</extracomment>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>More rules</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Mais regras</translation>
    </message>
    <message>
        <source>{hands} for {name}</source>
        <extracomment>A button that gives a player something else to build with, such as &quot;Keyboard for Ema&quot;. [match/setup]</extracomment>
        <translation>{hands} para {name}</translation>
    </message>
    <message>
        <source>Then {name} need not wait.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Assim {name} não precisa esperar.</translation>
    </message>
    <message>
        <source>Takes turns</source>
        <extracomment>Under a picture of the mouse or the keys: this player shares them with another. [match/setup]</extracomment>
        <translation>Reveza</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Se preparando…</translation>
    </message>
    <message>
        <source>Ready!</source>
        <extracomment>[match/setup, phone]</extracomment>
        <translation>Tudo pronto!</translation>
    </message>
    <message>
        <source>Point a phone’s camera at the code.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Aponte a câmera do celular para o código.</translation>
    </message>
    <message>
        <source>A match needs two players. The computer can be one.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>A partida precisa de dois jogadores. Um pode ser o computador.</translation>
    </message>
    <message>
        <source>At least one player must be a person.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Pelo menos um jogador precisa ser uma pessoa.</translation>
    </message>
    <message>
        <source>Whoever shares must wait.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Quem divide tem que esperar.</translation>
    </message>
    <message>
        <source>Everyone builds at once.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Todos montam ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Click a face.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Clique num rosto.</translation>
    </message>
    <message>
        <source>There are no players yet.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Ainda não há jogadores.</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Quem senta aqui?</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Quem é você?</translation>
    </message>
    <message>
        <source>Keeps pace with you</source>
        <extracomment>Said of a computer rival. [screens/players]</extracomment>
        <translation>Vai no seu ritmo</translation>
    </message>
    <message>
        <source>Computer rivals</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Rivais virtuais</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>[screens/players, phone]</extracomment>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Type your name, and pick a picture and a colour.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>Digite seu nome e escolha uma figura e uma cor.</translation>
    </message>
    <message>
        <source>A new rank for {name}!</source>
        <extracomment>Above the name of the rank. {name} is a player. [screens/reward]</extracomment>
        <translation>Novo título para {name}!</translation>
    </message>
    <message>
        <source>A new table for {name}!</source>
        <extracomment>Above the name of a new top for the table that the game is played on. {name} is a player. [screens/reward]</extracomment>
        <translation>Nova mesa para {name}!</translation>
    </message>
    <message>
        <source>A new look for {name}!</source>
        <extracomment>Above the name of a decoration for the pieces. {name} is a player. [screens/reward]</extracomment>
        <translation>Novo visual para {name}!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <extracomment>A button that closes a screen of good news. [screens/reward]</extracomment>
        <translation>Viva!</translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>A button: play with the new look from now on. [screens/reward]</extracomment>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>[screens/reward]</extracomment>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Like the system</source>
        <extracomment>In the list of languages: the same one as the computer. [screens/settings]</extracomment>
        <translation>Igual ao sistema</translation>
    </message>
    <message>
        <source>Mute ({keys})</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Sem som ({keys})</translation>
    </message>
    <message>
        <source>Less motion</source>
        <extracomment>A tick box: fewer animations. [screens/settings]</extracomment>
        <translation>Menos movimento</translation>
    </message>
    <message>
        <source>Dark, with high contrast</source>
        <extracomment>A tick box: the whole game in black, with light words and clear edges. [screens/settings]</extracomment>
        <translation>Escuras, com alto contraste</translation>
    </message>
    <message>
        <source>Full screen ({keys})</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Tela cheia ({keys})</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>[controller/preferences, screens/settings]</extracomment>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>[screens/settings, phone]</extracomment>
        <translation>Som</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Janela</translation>
    </message>
    <message>
        <source>Turning</source>
        <extracomment>In the settings: how pieces are turned. [screens/settings]</extracomment>
        <translation>Giros</translation>
    </message>
    <message>
        <source>Change what you like. It takes effect at once.</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>Mude o que quiser. Vale na hora.</translation>
    </message>
    <message>
        <source>The clock has stopped. Go on when you are ready.</source>
        <extracomment>[table/table, phone]</extracomment>
        <translation>O relógio parou. Continue quando quiser.</translation>
    </message>
    <message>
        <source>You were on the right track.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>Você estava no caminho certo.</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>See the lesson</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Ver a lição</translation>
    </message>
    <message>
        <source>Practise it</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Praticar</translation>
    </message>
    <message>
        <source>This trick would save you the most time: {trick}</source>
        <extracomment>{trick} is a sentence, such as &quot;Flat pieces can stand up.&quot; [alone/progress]</extracomment>
        <translation>Este truque é o que mais pouparia seu tempo: {trick}</translation>
    </message>
    <message>
        <source>Finish a match, and it shows here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>Termine uma partida, e ela aparece aqui.</translation>
    </message>
    <message>
        <source>Figures: {name}</source>
        <extracomment>A heading over the figures that this player has built. [alone/shelf]</extracomment>
        <translation>Figuras: {name}</translation>
    </message>
    <message>
        <source>Pick a figure, and build it. Then it stands on your shelf.</source>
        <extracomment>[alone/shelf]</extracomment>
        <translation>Escolha uma figura e monte. Depois ela fica na sua estante.</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>[alone/practice, screens/doors, cards/rules_panel, view/words]</extracomment>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>Fill your shelf</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>Encha a sua estante</translation>
    </message>
    <message>
        <source>A phone is away. Its seat is freed in {seconds} s.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>Um celular não responde. O lugar dele fica livre em {seconds} s.</translation>
    </message>
    <message>
        <source>Bring a player back</source>
        <extracomment>A heading over the faces of removed players. [screens/players]</extracomment>
        <translation>Recuperar jogador</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The 3D table with the card on it, for screen readers. [table/play, phone]</extracomment>
        <translation>A mesa</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>[table/rail, phone]</extracomment>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <extracomment>[table/rail, phone]</extracomment>
        <translation>Centralizar a visão</translation>
    </message>
    <message>
        <source>Turns the piece until it fits where you hold it ({key})</source>
        <extracomment>[table/rail]</extracomment>
        <translation>Gira a peça até encaixar onde ela está ({key})</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>[table/rail, cards/rules_panel, phone]</extracomment>
        <translation>Ampulheta</translation>
    </message>
    <message>
        <source>On pages of their own</source>
        <extracomment>A tick box after &quot;Solutions&quot;: print them, on separate pages. [workshop/printing]</extracomment>
        <translation>Em páginas separadas</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Edge of one cube</source>
        <extracomment>Its length in millimetres. [workshop/printing]</extracomment>
        <translation>Lado de um cubo</translation>
    </message>
    <message>
        <source>Solutions</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [workshop/printing, cards/choice_list]</extracomment>
        <translation>Soluções</translation>
    </message>
    <message>
        <source>Preview</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Próxima página</translation>
    </message>
    <message>
        <source>Print cards</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Imprimir cartas</translation>
    </message>
    <message>
        <source>Measure a cube of your pieces. Print at 100 %, and check the ruler on the page.</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>Meça um cubo das suas peças. Imprima em 100% e confira a régua na página.</translation>
    </message>
    <message>
        <source>The area: arrows move, Space draws</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>A área: as setas movem, Espaço desenha</translation>
    </message>
    <message>
        <source>Family set</source>
        <extracomment>A set of pieces. [workshop/workshop]</extracomment>
        <translation>Kit família</translation>
    </message>
    <message>
        <source>Classic set</source>
        <extracomment>A set of pieces. [workshop/workshop]</extracomment>
        <translation>Kit clássico</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button: open a file. There is little room. [workshop/workshop]</extracomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button: paste from the clipboard. There is little room. [workshop/workshop]</extracomment>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Wipe</source>
        <extracomment>A button: rub out the whole drawing. There is little room. [workshop/workshop]</extracomment>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Layers</source>
        <extracomment>Before the numbers 1 to 4: how many layers high the area is filled. [workshop/workshop]</extracomment>
        <translation>Andares</translation>
    </message>
    <message>
        <source>Pieces</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [workshop/workshop, cards/choice_list, widgets/look_chooser]</extracomment>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Choices of pieces</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Grupos de peças</translation>
    </message>
    <message>
        <source>Pieces apart</source>
        <extracomment>A tick box: draw the solution with gaps between its pieces. [workshop/workshop]</extracomment>
        <translation>Separar peças</translation>
    </message>
    <message>
        <source>Previous solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Solução anterior</translation>
    </message>
    <message>
        <source>Next solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Próxima solução</translation>
    </message>
    <message>
        <source>Add to card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Pôr na carta</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>A button: play this task. There is little room. [workshop/workshop]</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Ver uma solução</translation>
    </message>
    <message>
        <source>My card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Minha carta</translation>
    </message>
    <message>
        <source>The card’s name</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Nome da carta</translation>
    </message>
    <message>
        <source>Save card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Salvar carta</translation>
    </message>
    <message>
        <source>Draw an area on the squares. Pick what fills it, then play it or put it on a card.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Desenhe uma área nas casas. Escolha as peças e depois jogue ou ponha numa carta.</translation>
    </message>
    <message>
        <source>Click to take it off the card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Clique para tirar da carta</translation>
    </message>
    <message>
        <source>Your card has room for six tasks.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>Na sua carta cabem seis desafios.</translation>
    </message>
    <message>
        <source>The die shows {face}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>O dado mostra {face}.</translation>
    </message>
    <message>
        <source>On display: {display} of each. In the bag: {bag}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Na vitrine: {display} de cada. No saquinho: {bag}.</translation>
    </message>
    <message>
        <source>Your hand is empty.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Sua mão está vazia.</translation>
    </message>
    <message>
        <source>In your hand: {piece}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Na sua mão: {piece}.</translation>
    </message>
    <message>
        <source>It is beside the card.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Está ao lado da carta.</translation>
    </message>
    <message>
        <source>It is at {squares}.</source>
        <extracomment>{squares} is a list such as &quot;bottom: A1 B1; top: A1&quot;. [table/narration]</extracomment>
        <translation>Está em {squares}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cubes do not fit.</source>
        <extracomment>For one: “{n} cube does not fit.” [table/narration]</extracomment>
        <translation>
            <numerusform>{n} cubo não cabe.</numerusform>
            <numerusform>{n} cubos não cabem.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left to fill: {squares}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Falta preencher: {squares}.</translation>
    </message>
    <message>
        <source>The area is full.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>A área está cheia.</translation>
    </message>
    <message>
        <source>On the table: {pieces}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>Na mesa: {pieces}.</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colour of a piece, for screen readers, as in &quot;piece 2, red, 4 cubes&quot;. [table/narration]</extracomment>
        <translation>vermelha</translation>
    </message>
    <message>
        <source>dark red</source>
        <extracomment>[table/narration]</extracomment>
        <translation>vermelho-escura</translation>
    </message>
    <message>
        <source>green</source>
        <extracomment>[table/narration]</extracomment>
        <translation>verde</translation>
    </message>
    <message>
        <source>pale green</source>
        <extracomment>[table/narration]</extracomment>
        <translation>verde-clara</translation>
    </message>
    <message>
        <source>blue</source>
        <extracomment>[table/narration]</extracomment>
        <translation>azul</translation>
    </message>
    <message>
        <source>dark blue</source>
        <extracomment>[table/narration]</extracomment>
        <translation>azul-escura</translation>
    </message>
    <message>
        <source>yellow</source>
        <extracomment>[table/narration]</extracomment>
        <translation>amarela</translation>
    </message>
    <message>
        <source>pale yellow</source>
        <extracomment>[table/narration]</extracomment>
        <translation>amarelo-clara</translation>
    </message>
    <message numerus="yes">
        <source>piece {number}, {colour}, {n} cubes</source>
        <extracomment>For one: “piece {number}, {colour}, {n} cube” [table/narration]</extracomment>
        <translation>
            <numerusform>peça {number}, {colour}, {n} cubo</numerusform>
            <numerusform>peça {number}, {colour}, {n} cubos</numerusform>
        </translation>
    </message>
    <message>
        <source>Build this task on your card.</source>
        <extracomment>[table/real_station, phone]</extracomment>
        <translation>Monte este desafio na sua carta.</translation>
    </message>
    <message>
        <source>Race {name}</source>
        <extracomment>A button: build today&apos;s task while a recording of that player builds it too. [building/solver_button]</extracomment>
        <translation>Desafiar {name}</translation>
    </message>
    <message>
        <source>Your first run sets the record.</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Sua primeira corrida marca o recorde.</translation>
    </message>
    <message>
        <source>You are past the record!</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Você passou o recorde!</translation>
    </message>
    <message>
        <source>Go and beat it!</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Tente bater!</translation>
    </message>
    <message>
        <source>{time} ahead of the record</source>
        <extracomment>{time} is such as &quot;4.5 s&quot;. [building/run_board]</extracomment>
        <translation>{time} à frente do recorde</translation>
    </message>
    <message>
        <source>{time} behind the record</source>
        <extracomment>{time} is such as &quot;4.5 s&quot;. [building/run_board]</extracomment>
        <translation>{time} atrás do recorde</translation>
    </message>
    <message>
        <source>Tasks solved</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>Desafios resolvidos</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>The best result so far. [building/run_board]</extracomment>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>The build</source>
        <extracomment>The pieces as they are put together, for screen readers. [building/space_view]</extracomment>
        <translation>A construção</translation>
    </message>
    <message>
        <source>Drag it to look round.</source>
        <extracomment>[building/space_view]</extracomment>
        <translation>Arraste para ver de todos os lados.</translation>
    </message>
    <message>
        <source>Turn the piece</source>
        <extracomment>[building/turn_pad, phone]</extracomment>
        <translation>Girar a peça</translation>
    </message>
    <message>
        <source>Drag the piece here to tumble it.</source>
        <extracomment>[building/turn_pad]</extracomment>
        <translation>Arraste a peça aqui para ela rolar.</translation>
    </message>
    <message>
        <source>“Another way” for {name}</source>
        <extracomment>A tick box: whether this player has the button &quot;Another way&quot; beside the table. [controller/preferences]</extracomment>
        <translation>“Outro jeito” para {name}</translation>
    </message>
    <message>
        <source>This computer cannot speak</source>
        <extracomment>Under &quot;Read aloud to…&quot;: the computer&apos;s speech service is not installed, or is stuck. [buttons/read_aloud_box]</extracomment>
        <translation>Este computador não consegue falar</translation>
    </message>
    <message>
        <source>No voice for this language</source>
        <extracomment>A tick box: the phone speaks the game&apos;s instructions, for a child who cannot read yet. [buttons/read_aloud_box, phone]</extracomment>
        <translation>Não há voz para este idioma</translation>
    </message>
    <message>
        <source>Read aloud to {name}</source>
        <extracomment>A tick box: the computer&apos;s voice reads the game&apos;s words to this player. [buttons/read_aloud_box]</extracomment>
        <translation>Ler em voz alta para {name}</translation>
    </message>
    <message>
        <source>Task with {pieces}</source>
        <extracomment>For screen readers. {pieces} is a list of names. [cards/card_grid]</extracomment>
        <translation>Desafio com {pieces}</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A button. [cards/code_box, phone]</extracomment>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Code for a friend:</source>
        <extracomment>[cards/code_box]</extracomment>
        <translation>Código para um amigo:</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>[cards/code_box, phone]</extracomment>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Like the box</source>
        <extracomment>A match by the rules of the board game, where everyone picks a level. [cards/rules_panel]</extracomment>
        <translation>Como na caixa</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds, as short as can be. [table/phrases, cards/rules_panel, phone]</extracomment>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>No lucky draws</source>
        <extracomment>A house rule: nobody draws a gem from the bag, so only the places count. [cards/rules_panel]</extracomment>
        <translation>Sem sorteio</translation>
    </message>
    <message>
        <source>Nobody draws from the bag, so only the places count.</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>Ninguém tira joias do saquinho: só vale a colocação.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Everyone gets cards that suit their own pace, so anyone can win.</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>Cada um recebe cartas para o seu ritmo, então todos podem vencer.</translation>
    </message>
    <message>
        <source>The stop before it opens this one.</source>
        <extracomment>Stops are places on the journey&apos;s map. [widgets/land_map]</extracomment>
        <translation>Passe a parada anterior para abrir esta.</translation>
    </message>
    <message>
        <source>Wood</source>
        <extracomment>A look for the table. [widgets/look_chooser]</extracomment>
        <translation>Madeira</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Praia</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>Magic carpet</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Tapete mágico</translation>
    </message>
    <message>
        <source>Starry sky</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>Céu estrelado</translation>
    </message>
    <message>
        <source>Plain</source>
        <extracomment>A look for the pieces: no decoration. [widgets/look_chooser]</extracomment>
        <translation>Lisas</translation>
    </message>
    <message>
        <source>Stitches</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>Costuras</translation>
    </message>
    <message>
        <source>Rivets</source>
        <extracomment>A look for the pieces: a rivet in each corner. [widgets/look_chooser]</extracomment>
        <translation>Rebites</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>Molduras</translation>
    </message>
    <message>
        <source>Jewels</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>Brilhantes</translation>
    </message>
    <message>
        <source>Tables</source>
        <extracomment>Looks for the table that is played on. [widgets/look_chooser]</extracomment>
        <translation>Mesas</translation>
    </message>
    <message>
        <source>Points open these. You never have to pay with gems.</source>
        <extracomment>&quot;These&quot; are new looks for the table and the pieces. [widgets/look_chooser]</extracomment>
        <translation>Os pontos liberam os visuais. Você nunca gasta suas joias.</translation>
    </message>
    <message>
        <source>QR code to join the table</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Código QR para entrar na mesa</translation>
    </message>
    <message>
        <source>Or type this into a browser:</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Ou digite isto no navegador:</translation>
    </message>
    <message>
        <source>Nobody yet? Phones must be on this computer’s Wi-Fi, not a guest one, and the firewall must let the game in.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Ninguém ainda? Os celulares precisam estar no Wi-Fi deste computador, não no de visitas, e o firewall precisa liberar o jogo.</translation>
    </message>
    <message>
        <source>If a phone asks about “Nearby devices”, or warns you, let it go on.</source>
        <extracomment>&quot;Nearby devices&quot; is Android&apos;s name for a permission. Safari warns that the page is not secure. [people/invitation]</extracomment>
        <translation>Se um celular perguntar por “Dispositivos por perto” ou der um aviso, deixe continuar.</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same Wi-Fi.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Escaneie com um celular no mesmo Wi-Fi.</translation>
    </message>
    <message>
        <source>There is no higher rank!</source>
        <extracomment>[people/rank]</extracomment>
        <translation>Não existe título maior!</translation>
    </message>
    <message>
        <source>Next rank: {rank}</source>
        <extracomment>[people/rank]</extracomment>
        <translation>Próximo título: {rank}</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <extracomment>Take this player away from the table. [people/seat_card]</extracomment>
        <translation>Liberar este lugar</translation>
    </message>
    <message>
        <source>Press a pad’s button</source>
        <extracomment>On a free seat: press a gamepad&apos;s button to sit down here. [people/seat_card]</extracomment>
        <translation>Aperte no controle</translation>
    </message>
    <message>
        <source>Add a phone</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>Adicionar celular</translation>
    </message>
    <message>
        <source>Somebody else instead of {name}</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>Outra pessoa no lugar de {name}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>Adicionar alguém</translation>
    </message>
    <message>
        <source>Small child</source>
        <extracomment>A player of about four to seven, who may not read yet. [people/start_chooser, phone]</extracomment>
        <translation>Criança pequena</translation>
    </message>
    <message>
        <source>Child</source>
        <extracomment>[people/start_chooser, phone]</extracomment>
        <translation>Criança</translation>
    </message>
    <message>
        <source>Grown-up</source>
        <extracomment>[people/start_chooser, phone]</extracomment>
        <translation>Adulto</translation>
    </message>
    <message>
        <source>Mean solving time over the days, in seconds</source>
        <extracomment>[widgets/plots]</extracomment>
        <translation>Tempo médio dia a dia, em segundos</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <extracomment>[alone/practice, table/guest_lobby, view/words]</extracomment>
        <translation>Nível {level}</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>For one: “{n} point” [table/guest_tiles, view/words]</extracomment>
        <translation>
            <numerusform>{n} ponto</numerusform>
            <numerusform>{n} pontos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tasks</source>
        <extracomment>For one: “{n} task” [view/words]</extracomment>
        <translation>
            <numerusform>{n} desafio</numerusform>
            <numerusform>{n} desafios</numerusform>
        </translation>
    </message>
    <message>
        <source>Task {number} of {tasks}</source>
        <extracomment>[alone/duel]</extracomment>
        <translation>Desafio {number} de {tasks}</translation>
    </message>
    <message>
        <source>{name} challenges you!</source>
        <extracomment>[alone/challenge_race, view/words, network/challenge_page, phone]</extracomment>
        <translation>{name} quer um duelo!</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>1º</translation>
    </message>
    <message>
        <source>2nd</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>2º</translation>
    </message>
    <message>
        <source>3rd</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>3º</translation>
    </message>
    <message>
        <source>4th</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>4º</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>[view/phrasing]</extracomment>
        <translation>Jogador {number}</translation>
    </message>
    <message>
        <source>ruby</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>rubi</translation>
    </message>
    <message>
        <source>sapphire</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>safira</translation>
    </message>
    <message>
        <source>emerald</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>esmeralda</translation>
    </message>
    <message>
        <source>amber</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>âmbar</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <extracomment>The name of the slowest computer rival. The other four are animals too. [view/phrasing, phone]</extracomment>
        <translation>Tartaruga</translation>
    </message>
    <message>
        <source>Warthog</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>Javali</translation>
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
        <translation>Guepardo</translation>
    </message>
    <message>
        <source>The deck</source>
        <extracomment>The game&apos;s own 144 cards. [view/words]</extracomment>
        <translation>O baralho</translation>
    </message>
    <message>
        <source>Endless cards</source>
        <extracomment>[view/words]</extracomment>
        <translation>Cartas sem fim</translation>
    </message>
    <message>
        <source>Five pieces</source>
        <extracomment>A kind of cards, whose tasks have five pieces. [view/words]</extracomment>
        <translation>Cinco peças</translation>
    </message>
    <message>
        <source>Three layers</source>
        <extracomment>A kind of cards, whose tasks are three layers high. [view/words]</extracomment>
        <translation>Três andares</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <extracomment>[view/words]</extracomment>
        <translation>Peças clássicas</translation>
    </message>
    <message>
        <source>Spin left</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Girar para a esquerda</translation>
    </message>
    <message>
        <source>Spin right</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Girar para a direita</translation>
    </message>
    <message>
        <source>Tip away</source>
        <extracomment>Roll the piece over, away from the player. [view/words, phone]</extracomment>
        <translation>Tombar para o fundo</translation>
    </message>
    <message>
        <source>Tip towards you</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Tombar para você</translation>
    </message>
    <message>
        <source>Tip left</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Tombar para a esquerda</translation>
    </message>
    <message>
        <source>Tip right</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>Tombar para a direita</translation>
    </message>
    <message>
        <source>Play-off</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>Desempate</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <extracomment>[table/seat_words, phone]</extracomment>
        <translation>Rodada {number} de {rounds}</translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes</source>
        <extracomment>For one: “{n} minute” [view/words]</extracomment>
        <translation>
            <numerusform>{n} minuto</numerusform>
            <numerusform>{n} minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Most tasks in {n} minutes</source>
        <extracomment>For one: “Most tasks in {n} minute” [table/phrases]</extracomment>
        <translation>
            <numerusform>Mais desafios em {n} minuto</numerusform>
            <numerusform>Mais desafios em {n} minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fastest {n} tasks</source>
        <extracomment>For one: “Fastest {n} task” [table/phrases]</extracomment>
        <translation>
            <numerusform>{n} desafio no menor tempo</numerusform>
            <numerusform>{n} desafios no menor tempo</numerusform>
        </translation>
    </message>
    <message>
        <source>This is an unofficial fan project. Ubongo 3D Family is a game by Grzegorz Rejchtman, and Ubongo is a trademark of its publisher, KOSMOS. Neither has any part in this program. Its cards, pictures, sounds and words are its own.</source>
        <extracomment>[view/words]</extracomment>
        <translation>Este é um projeto não oficial de fãs. Ubongo 3D Family é um jogo de Grzegorz Rejchtman, e Ubongo é uma marca da sua editora, a KOSMOS. Nenhum dos dois participa deste programa, que tem cartas, imagens, sons e textos próprios.</translation>
    </message>
    <message>
        <source>something in it is missing or wrong: {why}</source>
        <extracomment>An error: no capital, no full stop. About a JSON file. {why} is in English, and names the place in the file. [content/codec]</extracomment>
        <translation>algo está faltando ou errado: {why}</translation>
    </message>
    <message>
        <source>{name} cannot name a piece: use letters and digits, with no comma</source>
        <extracomment>An error: no capital, no full stop. [content/codec]</extracomment>
        <translation>{name} não serve como nome de peça: use letras e números, sem vírgula</translation>
    </message>
    <message>
        <source>each of the die&apos;s six faces must lead to one task</source>
        <extracomment>An error: no capital, no full stop. [content/codec, puzzle/card]</extracomment>
        <translation>cada uma das seis faces do dado precisa levar a um desafio</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>An error: no capital, no full stop. {cause} is another error, such as &quot;it is empty&quot;, in which &quot;it&quot; is this file. [content/text, files/backup_file]</extracomment>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>isto é uma pasta, não um arquivo</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>esse arquivo não existe</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>isto não é um arquivo comum</translation>
    </message>
    <message>
        <source>it cannot be read ({why})</source>
        <extracomment>An error: no capital, no full stop. [content/text, files/backup_file]</extracomment>
        <translation>não dá para ler ({why})</translation>
    </message>
    <message>
        <source>this is a picture, not a text file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>isto é uma imagem, não um arquivo de texto</translation>
    </message>
    <message>
        <source>this is a workbook or an archive: save it as CSV or plain text</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>isto é uma planilha ou um arquivo compactado: salve como CSV ou texto simples</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>isto não é um arquivo de texto</translation>
    </message>
    <message>
        <source>it is empty</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a file. [content/text]</extracomment>
        <translation>está vazio</translation>
    </message>
    <message>
        <source>it is past the limit of {size} KiB</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a file, or pasted text. [content/text]</extracomment>
        <translation>passa do limite de {size}&#xa0;KiB</translation>
    </message>
    <message>
        <source>line {line} has a letter that cannot be read: save the file as UTF-8</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>a linha {line} tem uma letra que não dá para ler: salve o arquivo como UTF-8</translation>
    </message>
    <message>
        <source>line {line} is not valid JSON ({why})</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>a linha {line} não é um JSON válido ({why})</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>o JSON tem níveis aninhados demais</translation>
    </message>
    <message>
        <source>a number in it is far too long</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>há um número longo demais</translation>
    </message>
    <message>
        <source>the key {key} is repeated</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>a chave {key} está repetida</translation>
    </message>
    <message>
        <source>no card has the ID {id}: check each letter</source>
        <extracomment>An error: no capital, no full stop. [cards/card_ids]</extracomment>
        <translation>nenhuma carta tem o número {id}: confira cada letra</translation>
    </message>
    <message>
        <source>the code is empty</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>o código está vazio</translation>
    </message>
    <message>
        <source>that is too long to be a task code</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>isso é longo demais para um código de desafio</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [cards/choice_list]</extracomment>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Who has beaten whom, and the last matches</source>
        <extracomment>[people/family_table]</extracomment>
        <translation>Quem venceu quem, e as últimas partidas</translation>
    </message>
    <message>
        <source>a task code never has {letter} in it</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>um código de desafio nunca tem {letter}</translation>
    </message>
    <message>
        <source>this code comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>este código é de uma versão mais nova do jogo</translation>
    </message>
    <message>
        <source>this code has a slip in it: a letter is wrong, missing or one too many</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>este código tem um erro: uma letra está errada, faltando ou sobrando</translation>
    </message>
    <message>
        <source>there is no level {level}: the levels are 1 to 4</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>não existe nível {level}: os níveis vão de 1 a 4</translation>
    </message>
    <message>
        <source>there is no strength {strength}: the strengths are 1 to 5</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>não existe força {strength}: as forças vão de 1 a 5</translation>
    </message>
    <message>
        <source>only a rival can be made as good as a player</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>só um rival virtual pode ir no ritmo de um jogador</translation>
    </message>
    <message>
        <source>there is no step {step}: the steps are 1 to 12</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>não existe degrau {step}: os degraus vão de 1 a 12</translation>
    </message>
    <message>
        <source>a match needs 2 to 4 seats, not {count}</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>uma partida precisa de 2 a 4 jogadores, não {count}</translation>
    </message>
    <message>
        <source>a match needs 3, 5 or 9 rounds, some sand, and the youngest at the table</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>uma partida precisa de 3, 5 ou 9 rodadas, um pouco de areia e a pessoa mais jovem na mesa</translation>
    </message>
    <message>
        <source>nobody solved in {count} play-offs: these rivals need more than {seconds} s of sand</source>
        <extracomment>An error: no capital, no full stop. [play/report]</extracomment>
        <translation>ninguém resolveu em {count} desempates: estes rivais precisam de mais de {seconds}&#xa0;s de areia</translation>
    </message>
    <message>
        <source>the area has no squares</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space, files/area_file]</extracomment>
        <translation>a área não tem casas</translation>
    </message>
    <message>
        <source>the area is {width} x {depth} squares, past the limit of {most} x {most}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space]</extracomment>
        <translation>a área tem {width} x {depth} casas, e o limite é {most} x {most}</translation>
    </message>
    <message>
        <source>{layers} layers are past the limit: use 1 to {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many layers (5)&quot;. [puzzle/space]</extracomment>
        <translation>número de andares inválido ({layers}): use de 1 a {most}</translation>
    </message>
    <message>
        <source>{cubes} cubes to fill are past the limit of {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many cubes (34)&quot;. [puzzle/space]</extracomment>
        <translation>cubos demais para preencher ({cubes}): o limite é {most}</translation>
    </message>
    <message>
        <source>the pieces&apos; cubes ({cubes}) do not match the cubes to fill ({room})</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>os cubos das peças ({cubes}) não batem com os cubos a preencher ({room})</translation>
    </message>
    <message>
        <source>Layer</source>
        <extracomment>Before the numbers 1 to 8: which layer of a figure is being drawn. There is little room. [workshop/workshop]</extracomment>
        <translation>Andar</translation>
    </message>
    <message>
        <source>unknown set {name}: use family, classic, soma or the path of a file</source>
        <extracomment>An error: no capital, no full stop. The words family, classic and soma are typed, so they stay in English. [content/box]</extracomment>
        <translation>kit desconhecido, {name}: use family, classic, soma ou o caminho de um arquivo</translation>
    </message>
    <message>
        <source>the tasks of a card must share one area</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>os desafios de uma carta precisam ter a mesma área</translation>
    </message>
    <message>
        <source>a card holds one to six tasks</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>uma carta tem de um a seis desafios</translation>
    </message>
    <message>
        <source>{mark} cannot stand in a drawing: use # for a square and . for none</source>
        <extracomment>An error: no capital, no full stop. [puzzle/drawing]</extracomment>
        <translation>{mark} não vale num desenho: use # para uma casa e . para um vazio</translation>
    </message>
    <message>
        <source>piece {name} has the unknown colour {colour}: use red, green, blue or yellow</source>
        <extracomment>An error: no capital, no full stop. The four colours are typed in a file, so they stay in English. [puzzle/pieces]</extracomment>
        <translation>a peça {name} tem uma cor desconhecida, {colour}: use red, green, blue ou yellow</translation>
    </message>
    <message>
        <source>piece {name} has no cubes</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>a peça {name} não tem cubos</translation>
    </message>
    <message>
        <source>piece {name} is past the limit of {most} cubes</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>a peça {name} passa do limite de {most} cubos</translation>
    </message>
    <message>
        <source>piece {name} is in several parts: join its cubes face to face</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>a peça {name} está em várias partes: junte os cubos face com face</translation>
    </message>
    <message>
        <source>the set has no pieces</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>o kit não tem peças</translation>
    </message>
    <message>
        <source>unknown piece {name}: the set has {known}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>peça desconhecida, {name}: o kit tem {known}</translation>
    </message>
    <message>
        <source>{count} pieces are past the limit of {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many pieces (17)&quot;. [puzzle/pieces]</extracomment>
        <translation>peças demais ({count}): o limite é {most}</translation>
    </message>
    <message>
        <source>the piece name {name} is repeated</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>o nome de peça {name} está repetido</translation>
    </message>
    <message>
        <source>the figure’s layers ({drawn}) do not match the layers asked for ({layers})</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space]</extracomment>
        <translation>os andares da figura ({drawn}) não batem com os pedidos ({layers})</translation>
    </message>
    <message>
        <source>the search would pass the limit of 1 GiB of memory: try fewer pieces or squares</source>
        <extracomment>An error: no capital, no full stop. [solver/budget]</extracomment>
        <translation>a busca passaria do limite de 1&#xa0;GiB de memória: tente com menos peças ou casas</translation>
    </message>
    <message>
        <source>the table cannot listen on {address}: {why}</source>
        <extracomment>An error: no capital, no full stop. [network/addresses]</extracomment>
        <translation>não dá para abrir a mesa em {address}: {why}</translation>
    </message>
    <message>
        <source>Something went wrong, and it is not your fault. You can go on playing.</source>
        <extracomment>[startup/crashes]</extracomment>
        <translation>Algo deu errado, e não é culpa sua. Pode continuar jogando.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <extracomment>[startup/crashes]</extracomment>
        <translation>Os detalhes estão em {file}.</translation>
    </message>
    <message>
        <source>The game needs OpenGL 3.2, and this computer does not offer it, not even in software. Update the graphics driver.</source>
        <extracomment>[startup/opengl]</extracomment>
        <translation>O jogo precisa do OpenGL 3.2, e este computador não tem, nem por software. Atualize o driver de vídeo.</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu: {command}</source>
        <extracomment>[startup/opengl]</extracomment>
        <translation>No Debian ou Ubuntu: {command}</translation>
    </message>
    <message>
        <source>line {line}: {mark} is neither a square (# x o 1) nor a gap (. - _ 0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_file, files/figure_file]</extracomment>
        <translation>linha {line}: {mark} não é uma casa (# x o 1) nem um vazio (. - _ 0)</translation>
    </message>
    <message>
        <source>line {line} holds several rows, so the lines may be layers: draw only the bottom layer, with one row in each line</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>a linha {line} tem várias fileiras, então as linhas podem ser andares: desenhe só o andar de baixo, com uma fileira em cada linha</translation>
    </message>
    <message>
        <source>line {line} is empty: remove it, or write . in it for a row with no squares</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/area_file]</extracomment>
        <translation>a linha {line} está vazia: apague, ou escreva . para uma fileira sem casas</translation>
    </message>
    <message>
        <source>line {line}: the cell {cell} holds more than one mark</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>linha {line}: a célula {cell} tem mais de um sinal</translation>
    </message>
    <message>
        <source>line {line} is indented unlike the others: start it with . if that is a gap</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/area_file, files/figure_file]</extracomment>
        <translation>a linha {line} tem um recuo diferente das outras: comece com . se for um vazio</translation>
    </message>
    <message>
        <source>line {line}: the spaces may be gaps or only part the squares: write . for a gap, or no spaces</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>linha {line}: os espaços podem ser vazios ou só separar as casas: escreva . para um vazio, ou tire os espaços</translation>
    </message>
    <message>
        <source>line {line}: {mark} may be a square or a gap here: write . for a gap</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>linha {line}: aqui {mark} pode ser uma casa ou um vazio: escreva . para um vazio</translation>
    </message>
    <message>
        <source>line {line} may be a title or a row: remove it, or draw it like the rest</source>
        <extracomment>An error: no capital, no full stop. [files/area_lines]</extracomment>
        <translation>a linha {line} pode ser um título ou uma fileira: apague, ou desenhe como as outras</translation>
    </message>
    <message>
        <source>line {line}: {text} is not a pair of whole numbers like (2,0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>linha {line}: {text} não é um par de números inteiros como (2,0)</translation>
    </message>
    <message>
        <source>line {line}: the square {pair} is listed twice</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>linha {line}: a casa {pair} aparece duas vezes</translation>
    </message>
    <message>
        <source>line {line} may list squares or rows: write squares in round brackets, like (1,0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>a linha {line} pode listar casas ou fileiras: escreva as casas entre parênteses, como (1,0)</translation>
    </message>
    <message>
        <source>this backup comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>este backup é de uma versão mais nova do jogo</translation>
    </message>
    <message>
        <source>the game is using this file: pick another</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>o jogo está usando este arquivo: escolha outro</translation>
    </message>
    <message>
        <source>this is not a backup of the game</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>isto não é um backup do jogo</translation>
    </message>
    <message>
        <source>your results are from a later version of the game: use that one</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>seus resultados são de uma versão mais nova do jogo: use essa versão</translation>
    </message>
    <message>
        <source>another program is using your results: close it, and try again</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>outro programa está usando seus resultados: feche o programa e tente de novo</translation>
    </message>
    <message>
        <source>nothing can be saved just now, so nothing was changed</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>agora não dá para salvar, então nada mudou</translation>
    </message>
    <message>
        <source>this card comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/card_file]</extracomment>
        <translation>esta carta é de uma versão mais nova do jogo</translation>
    </message>
    <message>
        <source>this challenge comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>este duelo é de uma versão mais nova do jogo</translation>
    </message>
    <message>
        <source>this challenge was cut short or changed on its way: ask for it again</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>este duelo foi cortado ou alterado no caminho: peça de novo</translation>
    </message>
    <message>
        <source>there is no challenge in it</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>não há nenhum duelo nele</translation>
    </message>
    <message>
        <source>line {line}: to part two layers, give + a line of its own</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>linha {line}: para separar dois andares, ponha + numa linha só dele</translation>
    </message>
    <message>
        <source>line {line} is empty: remove it, or write + in it to part two layers</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>a linha {line} está vazia: tire-a ou escreva + nela para separar dois andares</translation>
    </message>
    <message>
        <source>layer {number} is empty: draw it, or remove a +</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>o andar {number} está vazio: desenhe-o ou tire um +</translation>
    </message>
    <message>
        <source>line {line} has a tab, whose width is unknown: write . for a gap</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/figure_file]</extracomment>
        <translation>a linha {line} tem uma tabulação de largura desconhecida: escreva . para um vão</translation>
    </message>
    <message>
        <source>line {line}: {mark} is a fixed piece, which the game does not take: write o for a cube</source>
        <extracomment>An error: no capital, no full stop. [files/figure_file]</extracomment>
        <translation>linha {line}: {mark} fixa uma peça, o que o jogo não faz: escreva o para um cubo</translation>
    </message>
    <message>
        <source>it has only comments, which # starts: write o for a cube</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a .soma file. The signs # and o are typed. [files/figure_file]</extracomment>
        <translation>só tem comentários, que começam com #: escreva o para um cubo</translation>
    </message>
    <message>
        <source>there is no reply in that: one begins with UBONGO-REPLY</source>
        <extracomment>An error: no capital, no full stop. UBONGO-REPLY stays as it is. [files/reply_text]</extracomment>
        <translation>não há resposta aí: ela começa com UBONGO-REPLY</translation>
    </message>
    <message>
        <source>that is too long to be a reply: copy only the one message</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>é longo demais para uma resposta: copie só aquela mensagem</translation>
    </message>
    <message>
        <source>this reply was cut short or changed on its way: copy the whole message again</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>esta resposta foi cortada ou alterada no caminho: copie a mensagem inteira de novo</translation>
    </message>
    <message>
        <source>this reply comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>esta resposta é de uma versão mais nova do jogo</translation>
    </message>
    <message>
        <source>this reply is to a challenge that was not made here: paste it where that was made</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>esta resposta é de um duelo que não foi criado aqui: cole-a onde ele foi criado</translation>
    </message>
    <message>
        <source>this reply has a move that the rules do not allow</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>esta resposta tem uma jogada que as regras não permitem</translation>
    </message>
    <message>
        <source>{file} is a folder</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>{file} é uma pasta</translation>
    </message>
    <message>
        <source>{file} is there already: pick another name, or add --force</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>{file} já existe: escolha outro nome ou acrescente --force</translation>
    </message>
    <message>
        <source>{file} cannot be written ({why})</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>não dá para gravar {file} ({why})</translation>
    </message>
    <message>
        <source>the moves of a build cannot be read: {why}</source>
        <extracomment>An error: no capital, no full stop. [storage/moves]</extracomment>
        <translation>não dá para ler as jogadas de uma construção: {why}</translation>
    </message>
    <message>
        <source>there is no daily task for {game}</source>
        <extracomment>An error: no capital, no full stop. [records/family]</extracomment>
        <translation>não há desafio do dia para {game}</translation>
    </message>
    <message>
        <source>a kept game cannot be read: {why}</source>
        <extracomment>An error: no capital, no full stop. [storage/columns]</extracomment>
        <translation>não dá para ler um jogo guardado: {why}</translation>
    </message>
    <message>
        <source>This computer is not on a network. Connect it to the phones’ Wi-Fi.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>Este computador não está em nenhuma rede. Conecte-o ao Wi-Fi dos celulares.</translation>
    </message>
    <message>
        <source>the drawing is past the limit of {most} marks</source>
        <extracomment>An error: no capital, no full stop. [puzzle/drawing]</extracomment>
        <translation>o desenho passa do limite de {most} sinais</translation>
    </message>
    <message>
        <source>this game is being played in another window: leave it there first</source>
        <extracomment>An error: no capital, no full stop. [storage/store]</extracomment>
        <translation>este jogo está aberto em outra janela: saia dele lá primeiro</translation>
    </message>
    <message>
        <source>this game is over: it was ended in another window</source>
        <extracomment>An error: no capital, no full stop. [storage/store]</extracomment>
        <translation>este jogo acabou: foi encerrado em outra janela</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>[phone]</extracomment>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Change your picture</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>Mude sua figura</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <extracomment>[phone]</extracomment>
        <translation>Digite um nome primeiro.</translation>
    </message>
    <message>
        <source>Try the controls</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>Testar os controles</translation>
    </message>
    <message numerus="yes">
        <source>{n} tasks. Can you build faster?</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>{n} desafio. Você consegue montar mais rápido?</numerusform>
            <numerusform>{n} desafios. Você consegue montar mais rápido?</numerusform>
        </translation>
    </message>
    <message>
        <source>Somebody else’s turn</source>
        <extracomment>In a challenge&apos;s menu: start it afresh, for another person. [phone]</extracomment>
        <translation>Vez de outra pessoa</translation>
    </message>
    <message>
        <source>Copy this into a message. {name} pastes it into the game, and sees both builds.</source>
        <extracomment>[phone]</extracomment>
        <translation>Copie isto em uma mensagem. {name} cola no jogo e vê as duas montagens.</translation>
    </message>
    <message>
        <source>This browser will not copy it for you. Select all of the text, and copy it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Este navegador não copia por você. Selecione todo o texto e copie.</translation>
    </message>
    <message>
        <source>Share…</source>
        <extracomment>A button: opens the phone&apos;s list of apps that can send a message. [phone]</extracomment>
        <translation>Compartilhar…</translation>
    </message>
    <message>
        <source>Your reply</source>
        <extracomment>[phone]</extracomment>
        <translation>Sua resposta</translation>
    </message>
    <message>
        <source>Send a reply</source>
        <extracomment>[phone]</extracomment>
        <translation>Enviar resposta</translation>
    </message>
    <message>
        <source>Build on the screen</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Montar na tela</translation>
    </message>
    <message>
        <source>No link to the computer. Keep building!</source>
        <extracomment>[phone]</extracomment>
        <translation>Sem conexão. Continue montando!</translation>
    </message>
    <message>
        <source>Looking for the computer…</source>
        <extracomment>[phone]</extracomment>
        <translation>Procurando o computador…</translation>
    </message>
    <message>
        <source>Drag it onto its see-through twin on the card.</source>
        <extracomment>[phone]</extracomment>
        <translation>Arraste a peça até o fantasma dela na carta.</translation>
    </message>
    <message>
        <source>Take out the piece with the golden edge.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tire a peça de borda dourada.</translation>
    </message>
    <message>
        <source>Well built! That is all there is to it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Muito bem! Você já sabe jogar.</translation>
    </message>
    <message>
        <source>The other piece is in the way. Drag it off the card, or undo.</source>
        <extracomment>[phone]</extracomment>
        <translation>A outra peça está atrapalhando. Arraste para fora da carta, ou desfaça.</translation>
    </message>
    <message>
        <source>Drag a piece onto the light area.</source>
        <extracomment>[phone]</extracomment>
        <translation>Arraste uma peça para a área clara.</translation>
    </message>
    <message>
        <source>To turn the piece, drag its picture or click the arrows round it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Para girar a peça, arraste a figura dela ou clique nas setas.</translation>
    </message>
    <message>
        <source>To turn the piece, swipe over its picture.</source>
        <extracomment>[phone]</extracomment>
        <translation>Para girar a peça, deslize o dedo na figura dela.</translation>
    </message>
    <message>
        <source>Now fill the rest, two layers high.</source>
        <extracomment>[phone]</extracomment>
        <translation>Agora preencha o resto, com dois andares.</translation>
    </message>
    <message>
        <source>“Another way” turns the piece so that it fits on that square.</source>
        <extracomment>[phone]</extracomment>
        <translation>“Outro jeito” gira a peça para ela encaixar nessa casa.</translation>
    </message>
    <message>
        <source>The computer does not answer</source>
        <extracomment>[phone]</extracomment>
        <translation>O computador não responde</translation>
    </message>
    <message>
        <source>Are you on the same Wi-Fi?</source>
        <extracomment>[phone]</extracomment>
        <translation>Você está no mesmo Wi-Fi?</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: take the seat back from another tab of the browser. [phone]</extracomment>
        <translation>Jogar aqui</translation>
    </message>
    <message>
        <source>The game is open somewhere else</source>
        <extracomment>[phone]</extracomment>
        <translation>O jogo está aberto em outro lugar</translation>
    </message>
    <message>
        <source>Only the newest page plays.</source>
        <extracomment>[phone]</extracomment>
        <translation>Só a página mais nova joga.</translation>
    </message>
    <message>
        <source>The computer does not answer. Are you on the same Wi-Fi?</source>
        <extracomment>[phone]</extracomment>
        <translation>O computador não responde. Você está no mesmo Wi-Fi?</translation>
    </message>
    <message>
        <source>Too many tries. Wait a minute, and try again.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tentativas demais. Espere um minuto e tente de novo.</translation>
    </message>
    <message>
        <source>That is not the code. Look at the computer’s screen.</source>
        <extracomment>[phone]</extracomment>
        <translation>O código não é esse. Olhe a tela do computador.</translation>
    </message>
    <message>
        <source>You were away for a while, so your seat was freed.</source>
        <extracomment>[phone]</extracomment>
        <translation>Você ficou fora um tempo, então seu lugar foi liberado.</translation>
    </message>
    <message>
        <source>Your seat has moved to another phone.</source>
        <extracomment>[phone]</extracomment>
        <translation>Seu lugar passou para outro celular.</translation>
    </message>
    <message>
        <source>That table has closed.</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>Essa mesa fechou.</translation>
    </message>
    <message>
        <source>You have no seat at this table any more.</source>
        <extracomment>[phone]</extracomment>
        <translation>Você não tem mais lugar nesta mesa.</translation>
    </message>
    <message>
        <source>The match has begun.</source>
        <extracomment>[phone]</extracomment>
        <translation>A partida já começou.</translation>
    </message>
    <message>
        <source>All the seats are taken.</source>
        <extracomment>[phone]</extracomment>
        <translation>Todos os lugares estão ocupados.</translation>
    </message>
    <message>
        <source>The code on the computer’s screen</source>
        <extracomment>[phone]</extracomment>
        <translation>O código na tela do computador</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button: take a seat at the table. [phone]</extracomment>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Which one are you?</source>
        <extracomment>[phone]</extracomment>
        <translation>Quem é você?</translation>
    </message>
    <message>
        <source>Are you {name}?</source>
        <extracomment>[phone]</extracomment>
        <translation>Você é {name}?</translation>
    </message>
    <message>
        <source>Yes, that is me</source>
        <extracomment>[phone]</extracomment>
        <translation>Sim, sou eu</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <extracomment>[phone]</extracomment>
        <translation>Digite o código primeiro.</translation>
    </message>
    <message>
        <source>Even race: the game picks tasks to suit each player, so levels do not count.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Disputa equilibrada: o jogo escolhe desafios sob medida, e o nível não conta.</translation>
    </message>
    <message>
        <source>Fill the shape before the sand runs out!</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Preencha a área antes que a areia acabe!</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {n} more players…</source>
        <extracomment>For one: “Waiting for {n} more player…” [table/guest_lobby]</extracomment>
        <translation>
            <numerusform>Falta {n} pessoa…</numerusform>
            <numerusform>Faltam {n} pessoas…</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: take back &quot;Ready&quot;. [table/guest_lobby]</extracomment>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>Is the game still open on the computer, and are you on the same Wi-Fi? This page keeps trying.</source>
        <extracomment>[phone]</extracomment>
        <translation>O jogo ainda está aberto no computador, e você está no mesmo Wi-Fi? Esta página continua tentando.</translation>
    </message>
    <message>
        <source>It does not know yet that you are leaving. This page keeps trying.</source>
        <extracomment>[phone]</extracomment>
        <translation>Ele ainda não sabe que você está saindo. Esta página continua tentando.</translation>
    </message>
    <message>
        <source>The match is saved for later</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>A partida foi salva para depois</translation>
    </message>
    <message>
        <source>When it goes on at the computer, this page finds your seat again.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Quando ela continuar no computador, esta página acha seu lugar de novo.</translation>
    </message>
    <message>
        <source>The game was ended at the computer.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>O jogo foi encerrado no computador.</translation>
    </message>
    <message>
        <source>Join a new table</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>Entrar em outra mesa</translation>
    </message>
    <message>
        <source>The match went on without you</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>A partida seguiu sem você</translation>
    </message>
    <message>
        <source>Your seat and your gems are kept.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Seu lugar e suas joias estão guardados.</translation>
    </message>
    <message>
        <source>I am back</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Voltei</translation>
    </message>
    <message>
        <source>Every piece fits, but the computer does not know yet.</source>
        <extracomment>[phone]</extracomment>
        <translation>Tudo encaixou, mas o computador ainda não sabe.</translation>
    </message>
    <message>
        <source>{name} calls “Ubongo!”</source>
        <extracomment>Another player has just solved their task. [table/guest_match, phone]</extracomment>
        <translation>{name} gritou “Ubongo!”</translation>
    </message>
    <message>
        <source>A tie between {names}!</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Empate entre {names}!</translation>
    </message>
    <message>
        <source>Even race: quicker players get harder tasks, and may have to wait.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Disputa equilibrada: quem é mais veloz tem desafios mais difíceis e às vezes espera.</translation>
    </message>
    <message>
        <source>You are watching the play-off</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Você está vendo o desempate</translation>
    </message>
    <message>
        <source>The others are still building</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Os outros ainda estão montando</translation>
    </message>
    <message>
        <source>Look at the big screen!</source>
        <extracomment>The big screen is the computer&apos;s, which is about to show the result. [table/guest_match]</extracomment>
        <translation>Olhe para a tela grande!</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>[phone]</extracomment>
        <translation>Tentar de novo</translation>
    </message>
    <message numerus="yes">
        <source>or wait {n} seconds</source>
        <extracomment>Under the button &quot;Go on without…&quot;: the match does that by itself after this time. For one: “or wait {n} second” [table/guest_lobby]</extracomment>
        <translation>
            <numerusform>ou espere {n} segundo</numerusform>
            <numerusform>ou espere {n} segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Piece by piece</source>
        <extracomment>[phone]</extracomment>
        <translation>Peça por peça</translation>
    </message>
    <message>
        <source>Next piece</source>
        <extracomment>[phone]</extracomment>
        <translation>Próxima peça</translation>
    </message>
    <message>
        <source>Pull it apart</source>
        <extracomment>[phone]</extracomment>
        <translation>Separar as peças</translation>
    </message>
    <message>
        <source>The match goes on</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>A partida continua</translation>
    </message>
    <message>
        <source>Your card is as you left it.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Sua carta está como você deixou.</translation>
    </message>
    <message>
        <source>The sand stands still until the match goes on.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>A areia fica parada até a partida continuar.</translation>
    </message>
    <message>
        <source>The others have a head start</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Os outros saem na frente</translation>
    </message>
    <message numerus="yes">
        <source>Your card turns up in {n} seconds.</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>Sua carta aparece em {n} segundo.</numerusform>
            <numerusform>Sua carta aparece em {n} segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The others dropped out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Os outros saíram do desempate.</translation>
    </message>
    <message>
        <source>Well built, everyone.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>Parabéns a todos!</translation>
    </message>
    <message>
        <source>See the last round</source>
        <extracomment>[table/guest_match, phone]</extracomment>
        <translation>Ver a última rodada</translation>
    </message>
    <message>
        <source>This is a race in Ubongo, and it cannot run in a preview. Open the file in a browser on a computer, or in Chrome on Android. For an iPhone or iPad, ask the sender to put it on the web and send the link.</source>
        <extracomment>Shown where a challenge&apos;s file is only previewed, as on an iPhone. [network/challenge_page]</extracomment>
        <translation>Isto é um duelo de Ubongo e não funciona em uma prévia. Abra o arquivo em um navegador no computador, ou no Chrome no Android. Para iPhone ou iPad, peça a quem enviou que o coloque na web e mande o link.</translation>
    </message>
    <message>
        <source>This file was cut short on its way. Ask for it again.</source>
        <extracomment>[network/challenge_page]</extracomment>
        <translation>Este arquivo não chegou inteiro. Peça de novo.</translation>
    </message>
    <message>
        <source>That is the sender’s name. Type one that tells you apart.</source>
        <extracomment>[phone]</extracomment>
        <translation>Esse é o nome de quem enviou. Digite um que diferencie vocês.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <extracomment>[phone]</extracomment>
        <translation>Rodada {number}</translation>
    </message>
    <message>
        <source>{round} · Practice</source>
        <extracomment>[phone]</extracomment>
        <translation>{round} · Treino</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds won</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>{n} rodada vencida</numerusform>
            <numerusform>{n} rodadas vencidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>[phone]</extracomment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Only your first race counts, and your reply has that one.</source>
        <extracomment>[phone]</extracomment>
        <translation>Só o seu primeiro duelo conta, e é ele que vai na resposta.</translation>
    </message>
    <message>
        <source>Race again</source>
        <extracomment>[phone]</extracomment>
        <translation>De novo</translation>
    </message>
    <message>
        <source>You were on the right way.</source>
        <extracomment>[phone]</extracomment>
        <translation>Você estava no caminho certo.</translation>
    </message>
    <message>
        <source>Your solve in round {number} reached the computer too late.</source>
        <extracomment>[phone]</extracomment>
        <translation>A sua solução da rodada {number} chegou tarde ao computador.</translation>
    </message>
    <message>
        <source>No link to the computer. Your time is kept.</source>
        <extracomment>[phone]</extracomment>
        <translation>Sem conexão com o computador. Seu tempo está guardado.</translation>
    </message>
    <message>
        <source>{name} has a seat at the computer. Choose “Phone” for it there.</source>
        <extracomment>[phone]</extracomment>
        <translation>{name} tem um lugar no computador. Escolha “Celular” para ele lá.</translation>
    </message>
    <message>
        <source>That seat is open on another phone. If it is yours, close the game there.</source>
        <extracomment>[phone]</extracomment>
        <translation>Esse lugar está aberto em outro celular. Se for seu, feche o jogo lá.</translation>
    </message>
    <message>
        <source>Is your seat open on another phone? Close the game there, and your picture shows here.</source>
        <extracomment>[phone]</extracomment>
        <translation>Seu lugar está aberto em outro celular? Feche o jogo lá, e sua imagem aparece aqui.</translation>
    </message>
    <message>
        <source>You can join when the next match is set up at the computer.</source>
        <extracomment>[phone]</extracomment>
        <translation>Você poderá entrar quando a próxima partida for preparada no computador.</translation>
    </message>
    <message>
        <source>This table has no other match.</source>
        <extracomment>[phone]</extracomment>
        <translation>Não haverá outra partida nesta mesa.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <extracomment>[phone]</extracomment>
        <translation>A partida terminou.</translation>
    </message>
    <message>
        <source>None of these</source>
        <extracomment>A button, under the pictures of players. [phone]</extracomment>
        <translation>Nenhum destes</translation>
    </message>
    <message>
        <source>No, I am somebody else</source>
        <extracomment>[phone]</extracomment>
        <translation>Não, sou outra pessoa</translation>
    </message>
    <message>
        <source>Somebody with that name and this picture plays here already.</source>
        <extracomment>[phone]</extracomment>
        <translation>Alguém com esse nome e esta imagem já joga aqui.</translation>
    </message>
    <message>
        <source>Just practice: it does not count.</source>
        <extracomment>[phone]</extracomment>
        <translation>É só treino: não conta.</translation>
    </message>
    <message>
        <source>The game needs WebGL 2. Update the browser, try another one, or play at the computer.</source>
        <extracomment>[phone]</extracomment>
        <translation>O jogo precisa do WebGL 2. Atualize o navegador, tente outro ou jogue no computador.</translation>
    </message>
    <message>
        <source>This browser cannot draw in 3D</source>
        <extracomment>[phone]</extracomment>
        <translation>Este navegador não desenha em 3D</translation>
    </message>
    <message>
        <source>The die shows {number}.</source>
        <extracomment>[phone]</extracomment>
        <translation>O dado deu {number}.</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <extracomment>Read aloud for one of the pictures that a player can choose. [phone]</extracomment>
        <translation>Figura {number}</translation>
    </message>
    <message>
        <source>Colour {number}</source>
        <extracomment>[phone]</extracomment>
        <translation>Cor {number}</translation>
    </message>
    <message>
        <source>Level (1 is easiest)</source>
        <extracomment>[phone]</extracomment>
        <translation>Nível (1 é o mais fácil)</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again. Esc puts it back.</source>
        <extracomment>[phone]</extracomment>
        <translation>Arraste uma peça, ou clique para pegar e soltar. Esc devolve a peça.</translation>
    </message>
    <message>
        <source>Drag its picture, roll the wheel, or press Q, W, E, A, S or D.</source>
        <extracomment>[phone]</extracomment>
        <translation>Arraste a figura dela, use a rodinha ou aperte Q, W, E, A, S ou D.</translation>
    </message>
    <message>
        <source>Press F to see each way that the piece fits on a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>Aperte F para ver de que jeitos a peça encaixa numa casa.</translation>
    </message>
    <message>
        <source>Drag the bare table, or hold Shift and press the arrows. R resets the view.</source>
        <extracomment>[phone]</extracomment>
        <translation>Arraste a mesa, ou use Shift com as setas. R centraliza a visão.</translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, and Enter drops it.</source>
        <extracomment>[phone]</extracomment>
        <translation>Um número ou Espaço pega a peça, as setas movem e Enter solta.</translation>
    </message>
    <message>
        <source>Drag a piece, or tap it and then tap a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>Arraste uma peça, ou toque nela e depois numa casa.</translation>
    </message>
    <message>
        <source>Swipe over its picture, or tap the arrows.</source>
        <extracomment>[phone]</extracomment>
        <translation>Deslize o dedo na figura dela, ou toque nas setas.</translation>
    </message>
    <message>
        <source>Tap it to see each way that the piece fits on a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>Toque para ver de que jeitos a peça encaixa numa casa.</translation>
    </message>
    <message>
        <source>Drag the bare table.</source>
        <extracomment>[phone]</extracomment>
        <translation>Arraste a mesa.</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A tick box: the phone speaks the game&apos;s instructions, for a child who cannot read yet. [phone]</extracomment>
        <translation>Ler em voz alta</translation>
    </message>
    <message>
        <source>Keep building</source>
        <extracomment>[alone/lone_table, table/guest_match, table/guest_team, match/round_end, phone]</extracomment>
        <translation>Seguir montando</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>[phone]</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>[phone]</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Put it down</source>
        <extracomment>A small button, for the piece in hand: onto the card, or back among the waiting pieces. [phone]</extracomment>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A small button, for the piece in hand: onto the card, or back among the waiting pieces. [phone]</extracomment>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Pieces in: {number} of {count}</source>
        <extracomment>Read aloud: how many pieces the other player has on their card. [phone]</extracomment>
        <translation>Peças colocadas: {number} de {count}</translation>
    </message>
</context>
</TS>
