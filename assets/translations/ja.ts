<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Ubongo</name>
    <message>
        <source>Continue</source>
        <extracomment>A button: go on with a game that was kept for later. [controller/resuming, controller/saved_games, alone/solo, screens/home]</extracomment>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>[controller/backup, challenge/arrivals, challenge/sending, controller/export, controller/long_lists, controller/resuming, match/round_end, match/setup, screens/screen, phone]</extracomment>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Now a race!</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>つぎはきょうそう！</translation>
    </message>
    <message>
        <source>Fill the area before the sand runs out. Be faster than the Tortoise, and you win a sapphire.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>すながおちきる前に、わくをうめましょう。カメより早くできたら、サファイアがもらえます。</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <extracomment>[alone/learning, journey/stop, table/guest_team, match/race, match/team]</extracomment>
        <translation>すな時計をかえす</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: leave this game. [alone/learning, challenge/racing, table/guest_lobby, table/table, phone]</extracomment>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <extracomment>[alone/first_race, alone/tutorial, screens/doors, screens/home]</extracomment>
        <translation>はじめてのレッスン</translation>
    </message>
    <message>
        <source>Second chance</source>
        <extracomment>[alone/learning, table/guest_match, table/seat_words]</extracomment>
        <translation>セカンドチャンス</translation>
    </message>
    <message>
        <source>When nobody solves their task, the hourglass is turned again.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>だれもとけなかったら、すな時計をもう一回かえします。</translation>
    </message>
    <message>
        <source>The journey</source>
        <extracomment>[alone/learning, screens/home]</extracomment>
        <translation>パズルのたび</translation>
    </message>
    <message>
        <source>Play a match</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>たいせんする</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A button: go to the game&apos;s first screen. [alone/learning, alone/progress, alone/solo, controller/backup, challenge/duel, challenge/racing, challenge/setting, match/match]</extracomment>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>You took {time}.</source>
        <extracomment>{time} is such as &quot;41.5 s&quot;. [alone/learning, alone/practice]</extracomment>
        <translation>タイムは{time}でした。</translation>
    </message>
    <message>
        <source>In a match, the most points after nine rounds win.</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>たいせんでは、9ラウンドで点がいちばん多い人のかちです。</translation>
    </message>
    <message>
        <source>You beat the Tortoise!</source>
        <extracomment>[alone/learning]</extracomment>
        <translation>カメにかちました！</translation>
    </message>
    <message>
        <source>the pieces {pieces} cannot fill that area</source>
        <extracomment>An error: no capital, no full stop. [alone/gallery]</extracomment>
        <translation>ピース {pieces} では、このわくをうめられません</translation>
    </message>
    <message>
        <source>Easy cards</source>
        <extracomment>A kind of cards: the easiest of all, with two or three pieces. [alone/gallery, workshop/printing]</extracomment>
        <translation>やさしいカード</translation>
    </message>
    <message>
        <source>My cards</source>
        <extracomment>A kind of cards: the easiest of all, with two or three pieces. [alone/gallery, match/setup, workshop/printing, workshop/workshop]</extracomment>
        <translation>マイカード</translation>
    </message>
    <message>
        <source>Import a card</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>カードを読みこむ</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>Labels the choice of which cards to play with or print. [alone/gallery, alone/progress, alone/solo, workshop/printing, cards/rules_panel, people/player_bar]</extracomment>
        <translation>カード</translation>
    </message>
    <message>
        <source>Export the card</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>カードを書き出す</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <extracomment>[alone/gallery, controller/backup, controller/export, workshop/printing, view/printer]</extracomment>
        <translation>「{file}」にほぞんしました。</translation>
    </message>
    <message>
        <source>{name} will find the card on the home screen.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>{name}さんのホームにカードがとどきます。</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <extracomment>{name} is a card&apos;s. [alone/gallery]</extracomment>
        <translation>「{name}」をけしますか？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>けすと、元にもどせません。</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>A button: do not delete it after all. [alone/gallery, controller/removing]</extracomment>
        <translation>のこす</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>けす</translation>
    </message>
    <message>
        <source>Next task</source>
        <extracomment>[alone/practice, challenge/duel, challenge/racing]</extracomment>
        <translation>つぎのもんだい</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>A noun: playing with no clock. [alone/progress, controller/saved_games, alone/practice, alone/gallery, screens/doors, phone]</extracomment>
        <translation>れんしゅう</translation>
    </message>
    <message>
        <source>Task of the day</source>
        <extracomment>[controller/saved_games, alone/practice, alone/daily, screens/doors]</extracomment>
        <translation>今日のもんだい</translation>
    </message>
    <message>
        <source>Well built! Every piece found its place.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>おみごと！ピースがぜんぶ入りました。</translation>
    </message>
    <message>
        <source>You had seen how it goes, so your time is not counted.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>答えを見たので、タイムはのこりません。</translation>
    </message>
    <message>
        <source>Your build</source>
        <extracomment>The pieces as the player has put them together. [alone/practice, journey/stop]</extracomment>
        <translation>作った形</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button that closes the screen. [alone/practice, challenge/sending, controller/export, alone/lone_table, match/levels, match/setup, screens/players, screens/settings, phone]</extracomment>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Build it again</source>
        <extracomment>[alone/practice, alone/daily]</extracomment>
        <translation>もう一回作る</translation>
    </message>
    <message>
        <source>That is how it goes</source>
        <extracomment>The heading after the game has shown a solution. [alone/practice, journey/stop, phone]</extracomment>
        <translation>こうやって作ります</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>[alone/practice, alone/shelf, cards/card_grid]</extracomment>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Play a match or solve a task, and your times and records show here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>たいせんしたり、もんだいをといたりすると、ここにタイムときろくが出ます。</translation>
    </message>
    <message>
        <source>No results yet</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>まだせいせきがありません</translation>
    </message>
    <message>
        <source>You beat {name} by {time}!</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>{name}さんに{time}のさでかちました！</translation>
    </message>
    <message>
        <source>{name} was quicker by {time}.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>{name}さんのほうが{time}早くできました。</translation>
    </message>
    <message>
        <source>Another card</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>べつのカード</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record. Ask again if you want one anyway.</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>ヒントをつかうと、きろくになりません。それでもよければ、もう一回おしてください。</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record.</source>
        <extracomment>[alone/solo, building/run_board]</extracomment>
        <translation>ヒントをつかうと、きろくになりません。</translation>
    </message>
    <message>
        <source>Now try to beat it.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>つぎはこのきろくをこえましょう。</translation>
    </message>
    <message>
        <source>Solve a task to set your first record.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>もんだいをとくと、はじめてのきろくになります。</translation>
    </message>
    <message>
        <source>The old record was {result}.</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>前のきろくは{result}でした。</translation>
    </message>
    <message>
        <source>Your record is {result}.</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>あなたのきろくは{result}です。</translation>
    </message>
    <message>
        <source>This record was set with “Another way”.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>「べつのむき」をつかったきろくです。</translation>
    </message>
    <message>
        <source>New record: {result}!</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>新きろく：{result}！</translation>
    </message>
    <message>
        <source>Time’s up: {result}</source>
        <extracomment>{result} is such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>時間切れ：{result}</translation>
    </message>
    <message>
        <source>Finished in {result}</source>
        <extracomment>{result} is a time such as 3:05.2. [alone/solo]</extracomment>
        <translation>ゴール！タイムは{result}</translation>
    </message>
    <message>
        <source>Run again</source>
        <extracomment>A button: race the clock once more, in the same way. [alone/solo]</extracomment>
        <translation>もう一回</translation>
    </message>
    <message>
        <source>Leave the run?</source>
        <extracomment>[alone/solo_run]</extracomment>
        <translation>タイムアタックをやめますか？</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>ここはとばす</translation>
    </message>
    <message>
        <source>Low pieces go first. Put this one back on the table, and take the one under the arrow.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>下のピースが先です。これはテーブルにもどして、矢じるしのピースをとりましょう。</translation>
    </message>
    <message>
        <source>Press what the hand shows.</source>
        <extracomment>A picture of a hand presses a key, or a button of the gamepad. [alone/tutorial]</extracomment>
        <translation>手がさしているものをおしましょう。</translation>
    </message>
    <message>
        <source>Well done! You can always change your mind: drag the piece back onto the table.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>よくできました！いつでもやりなおせます。ピースをテーブルにドラッグしてもどしましょう。</translation>
    </message>
    <message>
        <source>The rest won’t fit now. Drag the piece under the arrow back onto the table.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>これでは、のこりが入りません。矢じるしのピースをテーブルにもどしましょう。</translation>
    </message>
    <message>
        <source>Fill the light area two layers high. Drag the marked piece onto its see-through twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>明るいわくを2だんにうめます。しるしのピースを、すきとおったお手本までドラッグしましょう。</translation>
    </message>
    <message>
        <source>Now it lies just like its see-through twin. Drag it there.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>お手本と同じむきになりました。そこまでドラッグしましょう。</translation>
    </message>
    <message>
        <source>Let the game turn it for you: press “Another way”, or F, until the piece fits its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>ゲームに回してもらいましょう。お手本と同じむきになるまで、「べつのむき」か F をおします。</translation>
    </message>
    <message>
        <source>Spin the marked piece to match its twin: roll the mouse wheel, or press the gold button.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>しるしのピースをお手本と同じむきに回しましょう。ホイールを回すか、金色のボタンをおします。</translation>
    </message>
    <message>
        <source>Press the gold button until the marked piece lies just like its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>しるしのピースがお手本と同じむきになるまで、金色のボタンをおしましょう。</translation>
    </message>
    <message>
        <source>You can look from another side.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>べつの方から見ることもできます。</translation>
    </message>
    <message>
        <source>Take out the piece under the arrow.</source>
        <extracomment>[alone/pad_try, alone/tutorial, building/hinting]</extracomment>
        <translation>矢じるしのピースをとり出しましょう。</translation>
    </message>
    <message>
        <source>Move the marked piece onto its see-through twin.</source>
        <extracomment>[alone/pad_try, alone/tutorial, building/coaching, building/hinting]</extracomment>
        <translation>しるしのピースを、お手本のところまで動かしましょう。</translation>
    </message>
    <message>
        <source>Let the game turn it for you.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>ゲームに回してもらいましょう。</translation>
    </message>
    <message>
        <source>Turn the marked piece until it lies just like its twin.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>しるしのピースを、お手本と同じむきになるまで回しましょう。</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>Of the lesson. It is not a step of hardness. [alone/tutorial]</extracomment>
        <translation>レッスン{step}／{steps}</translation>
    </message>
    <message>
        <source>Before restoring on {day}</source>
        <extracomment>In a list of backups: how everything was before another backup was restored. {day} is a date. [controller/backup]</extracomment>
        <translation>{day} にもどす前</translation>
    </message>
    <message numerus="yes">
        <source>{n} solved tasks</source>
        <extracomment>For one: “{n} solved task” [controller/backup]</extracomment>
        <translation>
            <numerusform>といたもんだい {n}もん</numerusform>
        </translation>
    </message>
    <message>
        <source>One file holds all your players, results, cards and kept games. Keep it somewhere safe, or take it to a new computer.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>プレイヤー、せいせき、カード、とちゅうのゲームを、1つのファイルにまとめます。大切にしまったり、新しいパソコンにうつしたりできます。</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>ぜんぶバックアップ</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>バックアップからもどす</translation>
    </message>
    <message>
        <source>Go back to an earlier day</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>前の日にもどす</translation>
    </message>
    <message>
        <source>Backup</source>
        <extracomment>A heading, and a noun. [controller/backup, screens/doors]</extracomment>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Backups</source>
        <extracomment>The kind of file, in a file dialog. [controller/backup]</extracomment>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>The game keeps how everything was at the end of your last days of play.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>さいきんあそんだ日の、おわりのデータがのこっています。</translation>
    </message>
    <message numerus="yes">
        <source>{n} others</source>
        <extracomment>Ends a list of names: &quot;Ema, Kuba and 3 others&quot;. For one: “{n} other” [controller/backup]</extracomment>
        <translation>
            <numerusform>ほか{n}人</numerusform>
        </translation>
    </message>
    <message>
        <source>This backup is damaged, so a part of it may be missing.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>このバックアップはこわれていて、足りないところがあるかもしれません。</translation>
    </message>
    <message numerus="yes">
        <source>It holds {n} solved tasks.</source>
        <extracomment>For one: “It holds {n} solved task.” [controller/backup]</extracomment>
        <translation>
            <numerusform>といたもんだいが{n}もん入っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its players: {names}.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>プレイヤー：{names}。</translation>
    </message>
    <message>
        <source>It takes the place of everything that is here now.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>今あるデータは、ぜんぶこれに入れかわります。</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>A button: bring the backup back. [controller/backup]</extracomment>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>このバックアップにもどしますか？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>A game is being played in another window. Close that one first.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>べつのウィンドウでゲーム中です。先にそちらをとじてください。</translation>
    </message>
    <message>
        <source>What was here before is kept as {file}.</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>前のデータは「{file}」にのこしてあります。</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>[controller/backup, art/pad_legend, table/rail, workshop/workshop, phone]</extracomment>
        <translation>元にもどす</translation>
    </message>
    <message>
        <source>Everything is back</source>
        <extracomment>[controller/backup]</extracomment>
        <translation>ぜんぶもどりました</translation>
    </message>
    <message>
        <source>One moment…</source>
        <extracomment>[controller/backup, workshop/printing]</extracomment>
        <translation>ちょっとまってください…</translation>
    </message>
    <message>
        <source>Open a challenge</source>
        <extracomment>[challenge/arrivals, challenge/menu, screens/challenges]</extracomment>
        <translation>ちょうせんじょうをひらく</translation>
    </message>
    <message>
        <source>This is your own challenge.</source>
        <extracomment>[challenge/arrivals, challenge/racing]</extracomment>
        <translation>これは自分のちょうせんじょうです。</translation>
    </message>
    <message>
        <source>You have raced this one already.</source>
        <extracomment>[challenge/arrivals, challenge/racing]</extracomment>
        <translation>これはもうあそびました。</translation>
    </message>
    <message>
        <source>It waits on the home screen.</source>
        <extracomment>Follows &quot;Ema challenges you!&quot; [challenge/arrivals]</extracomment>
        <translation>ホームでまっています。</translation>
    </message>
    <message>
        <source>Paste a reply</source>
        <extracomment>[challenge/arrivals, screens/challenges]</extracomment>
        <translation>へんじをはりつける</translation>
    </message>
    <message>
        <source>The reply from {name} is kept under “Challenges”.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>{name}のへんじは「ちょうせん」にあります。</translation>
    </message>
    <message>
        <source>This reply was counted already.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>このへんじは、もう数えてあります。</translation>
    </message>
    <message>
        <source>Next reply</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>つぎのへんじ</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>A button: go on to see who has won. [challenge/duel]</extracomment>
        <translation>かったのは？</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins in all</source>
        <extracomment>Under a player: so many challenges they have won against the other one. For one: “{n} win in all” [challenge/duel]</extracomment>
        <translation>
            <numerusform>ぜんぶで{n}回かち</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the first race of a challenge counts.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>数えるのは、さいしょの1回だけです。</translation>
    </message>
    <message>
        <source>Send {name} your reply.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>{name}にへんじをおくりましょう。</translation>
    </message>
    <message>
        <source>Challenge back</source>
        <extracomment>A button: make a new challenge for the same opponent. [challenge/duel]</extracomment>
        <translation>おかえしする</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>へんじをコピー</translation>
    </message>
    <message>
        <source>Watch again</source>
        <extracomment>A button: replay the round. [challenge/duel, challenge/racing, alone/duel, match/round_end]</extracomment>
        <translation>もう一回見る</translation>
    </message>
    <message>
        <source>I took your challenge! Paste this message into the game to see who won:</source>
        <extracomment>It stands before the reply&apos;s letters in a chat, and speaks to whoever sent the challenge. The first line of a chat message. A long code follows. At most 120 letters. [challenge/duel, phone]</extracomment>
        <translation>ちょうせんをうけました！このメッセージをゲームにはりつけると、どちらがかったかわかります：</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to {name}.</source>
        <extracomment>[challenge/duel]</extracomment>
        <translation>コピーしました。{name}へのメッセージにはりつけてください。</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>Races against somebody far away, who gets a file and sends a reply. [challenge/menu, screens/challenges, screens/doors]</extracomment>
        <translation>ちょうせん</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <extracomment>A button at the end of a list of kept games or of backups. [challenge/menu, controller/long_lists]</extracomment>
        <translation>もっと前のものを見る</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>[challenge/racing, screens/home, people/player_bar]</extracomment>
        <translation>こうたい</translation>
    </message>
    <message>
        <source>Send it, or let somebody else race it here.</source>
        <extracomment>[challenge/racing]</extracomment>
        <translation>だれかにおくるか、ここでほかの人にあそんでもらいましょう。</translation>
    </message>
    <message>
        <source>{name}, can you build faster?</source>
        <extracomment>[challenge/racing]</extracomment>
        <translation>{name}、もっと早く作れますか？</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin to race a challenge. A button: begin the race. [challenge/racing, phone]</extracomment>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: begin to race a challenge. A button: go on after a pause. [challenge/racing, alone/lone_table, match/race, match/team, table/table, phone]</extracomment>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <extracomment>A button: delete a challenge that has not been raced. [challenge/racing]</extracomment>
        <translation>すてる</translation>
    </message>
    <message>
        <source>Really?</source>
        <extracomment>A button asks this, and takes a second click. [challenge/racing, table/guest_team, match/team]</extracomment>
        <translation>本当に？</translation>
    </message>
    <message>
        <source>Give up this task</source>
        <extracomment>[alone/challenge_race]</extracomment>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>Really give up?</source>
        <extracomment>A button: do without the second chance. [alone/challenge_race, table/guest_match, match/race, phone]</extracomment>
        <translation>本当にあきらめる？</translation>
    </message>
    <message>
        <source>Whose builds will you send?</source>
        <extracomment>Each player&apos;s builds in the match can be sent as a challenge. [challenge/sending]</extracomment>
        <translation>だれのきろくをおくりますか？</translation>
    </message>
    <message>
        <source>Challenge someone</source>
        <extracomment>A button: save what was just solved as a file, for somebody far away to race. [challenge/sending, challenge/setting]</extracomment>
        <translation>だれかにちょうせん</translation>
    </message>
    <message>
        <source>Send {file} by mail or chat. It opens in a browser.</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>{file} をメールかチャットでおくってください。ブラウザでひらけます。</translation>
    </message>
    <message>
        <source>When the reply comes, copy it and paste it into this game.</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>へんじが来たら、コピーしてこのゲームにはりつけてください。</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>フォルダーを見る</translation>
    </message>
    <message>
        <source>Your challenge is ready!</source>
        <extracomment>[challenge/sending]</extracomment>
        <translation>ちょうせんじょうができました！</translation>
    </message>
    <message>
        <source>New challenge</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>新しいちょうせん</translation>
    </message>
    <message>
        <source>Who can beat that?</source>
        <extracomment>[challenge/setting]</extracomment>
        <translation>だれがかてるかな？</translation>
    </message>
    <message>
        <source>Not solved</source>
        <extracomment>Under a player&apos;s name: they stopped without solving the task. [alone/duel, table/seat_words, alone/solo, phone]</extracomment>
        <translation>とけなかった</translation>
    </message>
    <message>
        <source>First to finish: {name}</source>
        <extracomment>[alone/duel, table/guest_match, match/round_end, phone]</extracomment>
        <translation>1番のり：{name}</translation>
    </message>
    <message>
        <source>It’s a tie!</source>
        <extracomment>[alone/duel, match/podium, phone]</extracomment>
        <translation>同点です！</translation>
    </message>
    <message>
        <source>Who was fastest?</source>
        <extracomment>[alone/duel, match/round_end]</extracomment>
        <translation>いちばん早いのはだれ？</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>[alone/duel, table/guest_match, match/podium, phone]</extracomment>
        <translation>{name}さんのかち！</translation>
    </message>
    <message>
        <source>Welcome to Ubongo!</source>
        <extracomment>[controller/choosing]</extracomment>
        <translation>Ubongo へようこそ！</translation>
    </message>
    <message>
        <source>Who is it for?</source>
        <extracomment>&quot;It&quot; is a card, given to another player. [controller/choosing]</extracomment>
        <translation>だれにあげますか？</translation>
    </message>
    <message>
        <source>Somebody else has that name already.</source>
        <extracomment>[controller/choosing]</extracomment>
        <translation>その名前は、ほかの人がつかっています。</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>[controller/choosing, screens/players]</extracomment>
        <translation>新しいプレイヤー</translation>
    </message>
    <message>
        <source>With a point: 12.5</source>
        <extracomment>A button. The number shows a decimal point: leave it as it is. [controller/export]</extracomment>
        <translation>ピリオド：12.5</translation>
    </message>
    <message>
        <source>With a comma: 12,5</source>
        <extracomment>A button. The number shows a decimal comma: leave it as it is. [controller/export]</extracomment>
        <translation>コンマ：12,5</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <extracomment>[controller/export, screens/doors]</extracomment>
        <translation>CSV で書き出す</translation>
    </message>
    <message>
        <source>How does your spreadsheet write numbers?</source>
        <extracomment>[controller/export]</extracomment>
        <translation>ひょう計算ソフトの小数点はどちらですか？</translation>
    </message>
    <message numerus="yes">
        <source>The space holds {n} cubes.</source>
        <extracomment>For one: “The space holds {n} cube.” [journey/picking]</extracomment>
        <translation>
            <numerusform>ここにはキューブが{n}こ入ります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked {n} cubes.</source>
        <extracomment>For one: “You picked {n} cube.” [journey/picking]</extracomment>
        <translation>
            <numerusform>えらんだキューブは{n}こです。</numerusform>
        </translation>
    </message>
    <message>
        <source>So close! That twin twists the wrong way.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>おしい！そのふたごは、ねじれ方がはんたいです。</translation>
    </message>
    <message>
        <source>That is the right number of cubes, but those shapes don’t fit. Try others.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>キューブの数は合っていますが、形が合いません。ほかのピースをためしましょう。</translation>
    </message>
    <message>
        <source>Which pieces add up to that?</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>合わせてその数になるピースはどれでしょう？</translation>
    </message>
    <message>
        <source>I took away a piece that you don’t need.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>いらないピースを1つへらしました。</translation>
    </message>
    <message>
        <source>You need all the pieces that are left.</source>
        <extracomment>[journey/picking]</extracomment>
        <translation>のこりのピースはぜんぶつかいます。</translation>
    </message>
    <message>
        <source>Race me!</source>
        <extracomment>A computer rival says this. [journey/race]</extracomment>
        <translation>きょうそうしましょう！</translation>
    </message>
    <message>
        <source>Three rounds against the sand. Win or lose, the way goes on, and you keep your gems.</source>
        <extracomment>[journey/race]</extracomment>
        <translation>すな時計で3ラウンドのしょうぶです。かってもまけても先へすすめて、ほう石ももらえます。</translation>
    </message>
    <message>
        <source>Start the match</source>
        <extracomment>[journey/race, match/setup]</extracomment>
        <translation>たいせんスタート</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <extracomment>[journey/race, journey/stars, journey/stop, alone/stop]</extracomment>
        <translation>地図にもどる</translation>
    </message>
    <message>
        <source>Count my stars</source>
        <extracomment>[journey/race]</extracomment>
        <translation>星を数える</translation>
    </message>
    <message>
        <source>You have crossed all six lands, and know every trick!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>6つの国をぜんぶまわって、コツをぜんぶおぼえました！</translation>
    </message>
    <message>
        <source>The way to {land} is open.</source>
        <extracomment>{land} is a land on the map, such as Mirror Lake. [journey/race]</extracomment>
        <translation>「{land}」への道がひらきました。</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>あなたのかち！</translation>
    </message>
    <message>
        <source>Well raced!</source>
        <extracomment>[journey/race]</extracomment>
        <translation>いいしょうぶでした！</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} seconds. If the sand runs out, you can still finish.</source>
        <extracomment>For one: “You have {n} second. If the sand runs out, you can still finish.” [journey/stop]</extracomment>
        <translation>
            <numerusform>時間は{n}びょうです。すながおちきっても、さいごまで作れます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>Asked of the player. [journey/stop]</extracomment>
        <translation>じゅんびはいい？</translation>
    </message>
    <message>
        <source>That was the one! Now finish the build.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>そのピースです！のこりを作りましょう。</translation>
    </message>
    <message>
        <source>That one was right where it was. Undo puts it back.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>そのピースは合っていました。「元にもどす」でもどせます。</translation>
    </message>
    <message>
        <source>Try it again</source>
        <extracomment>[journey/stars, alone/stop]</extracomment>
        <translation>もう一回やる</translation>
    </message>
    <message>
        <source>Ubongo!</source>
        <extracomment>[journey/stop, table/guest_match, match/race, phone]</extracomment>
        <translation>Ubongo!</translation>
    </message>
    <message>
        <source>Next stop</source>
        <extracomment>A button: go straight on to the next stop of the journey. [journey/stars]</extracomment>
        <translation>つぎのステージ</translation>
    </message>
    <message>
        <source>If you keep it, Continue on the home screen brings it back.</source>
        <extracomment>[table/table]</extracomment>
        <translation>とっておくと、ホームの「つづきから」であそべます。</translation>
    </message>
    <message>
        <source>Keep it for later</source>
        <extracomment>A button: leave the match or run, to go on another time. [table/table]</extracomment>
        <translation>とっておく</translation>
    </message>
    <message>
        <source>End it</source>
        <extracomment>A button: end the match or run for good. [table/table]</extracomment>
        <translation>おわりにする</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button: do not leave the game after all. [controller/storage_notices, table/guest_lobby, table/guest_match, table/table, phone]</extracomment>
        <translation>やめない</translation>
    </message>
    <message>
        <source>{name} gives up</source>
        <extracomment>A button: this player stops building in this round. [match/race]</extracomment>
        <translation>{name}はあきらめる</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>[table/guest_match, table/guest_tiles, match/check, match/race]</extracomment>
        <translation>とりけす</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <extracomment>[table/guest_match, match/race]</extracomment>
        <translation>サイコロをふる</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: skip the counting. [alone/pad_try, match/podium]</extracomment>
        <translation>とばす</translation>
    </message>
    <message>
        <source>Final count</source>
        <extracomment>A button: go on to count everyone&apos;s points. [table/guest_match, match/podium, match/round_end, phone]</extracomment>
        <translation>点を数える</translation>
    </message>
    <message>
        <source>The leaders play it off with one more card each.</source>
        <extracomment>[match/podium]</extracomment>
        <translation>トップの人どうしで、カード1まいのけっていせんをします。</translation>
    </message>
    <message>
        <source>The play-off decided it.</source>
        <extracomment>[table/guest_match, match/podium]</extracomment>
        <translation>けっていせんできまりました。</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <extracomment>[table/guest_lobby, table/guest_match, match/match_table, phone]</extracomment>
        <translation>たいせんをやめますか？</translation>
    </message>
    <message>
        <source>Try another address</source>
        <extracomment>A button. The address is this computer&apos;s, on the network. [match/match_table, people/invitation]</extracomment>
        <translation>べつのアドレスにする</translation>
    </message>
    <message>
        <source>Send {name} away</source>
        <extracomment>A button: take this guest off the table. [match/match_table]</extracomment>
        <translation>{name}を席から外す</translation>
    </message>
    <message>
        <source>Go on without {names}</source>
        <extracomment>[table/guest_lobby, match/match_link, match/match_table]</extracomment>
        <translation>{names}ぬきですすめる</translation>
    </message>
    <message>
        <source>Play it off</source>
        <extracomment>A button: begin the play-off. [table/guest_match, match/podium]</extracomment>
        <translation>けっていせんへ</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>[match/match]</extracomment>
        <translation>もう一回あそぶ</translation>
    </message>
    <message>
        <source>Change the table</source>
        <extracomment>A button: change who plays, and the rules. [match/match]</extracomment>
        <translation>メンバーをかえる</translation>
    </message>
    <message>
        <source>Use the mouse</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>マウスをつかう</translation>
    </message>
    <message>
        <source>Plug in a gamepad for {names}.</source>
        <extracomment>[match/match_table, match/setup]</extracomment>
        <translation>{names}のコントローラーをつないでください。</translation>
    </message>
    <message>
        <source>Any free gamepad can take the seat: press one of its buttons.</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>あいているコントローラーなら、どれでもつかえます。ボタンをおしてください。</translation>
    </message>
    <message>
        <source>The sand ran out.</source>
        <extracomment>[phone]</extracomment>
        <translation>時間切れです。</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the round. [match/race]</extracomment>
        <translation>スタート！</translation>
    </message>
    <message>
        <source>Let it roll</source>
        <extracomment>A button, when a computer rival rolls the die. [match/race]</extracomment>
        <translation>ふってもらう</translation>
    </message>
    <message>
        <source>Give up this turn</source>
        <extracomment>[table/guest_match, match/race, phone]</extracomment>
        <translation>この回はあきらめる</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button: I am ready to play. [table/guest_lobby, match/round_end]</extracomment>
        <translation>じゅんび OK</translation>
    </message>
    <message>
        <source>A solution</source>
        <extracomment>[match/round_end, workshop/workshop]</extracomment>
        <translation>答えの1つ</translation>
    </message>
    <message>
        <source>Reach into the bag, and draw a gem!</source>
        <extracomment>[match/round_end, journey/chest]</extracomment>
        <translation>ふくろに手を入れて、ほう石を引きましょう！</translation>
    </message>
    <message>
        <source>See a solution</source>
        <extracomment>[table/guest_match, match/round_end]</extracomment>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Next round</source>
        <extracomment>[table/guest_match, match/round_end, phone]</extracomment>
        <translation>つぎのラウンド</translation>
    </message>
    <message>
        <source>Nobody solved this one</source>
        <extracomment>[table/guest_match, match/round_end]</extracomment>
        <translation>だれもとけませんでした</translation>
    </message>
    <message>
        <source>Levels</source>
        <extracomment>A button: change the players&apos; levels. [match/match_table]</extracomment>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Remove a player</source>
        <extracomment>[controller/removing, screens/doors]</extracomment>
        <translation>プレイヤーをけす</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <extracomment>{name} is a player&apos;s. [controller/removing]</extracomment>
        <translation>{name}さんをけしますか？</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>[controller/removing]</extracomment>
        <translation>けす</translation>
    </message>
    <message>
        <source>Pick a game.</source>
        <extracomment>[controller/saved_games]</extracomment>
        <translation>ゲームをえらびましょう。</translation>
    </message>
    <message>
        <source>If you quit now, your latest results are lost. Make room on the disk first, or put a backup somewhere else: it is under “More”.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>今おわると、新しいせいせきがきえます。先にディスクの空きをふやすか、「そのほか」でほかの場しょにバックアップしてください。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>それでもおわる</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>ほぞんできていないものがあります</translation>
    </message>
    <message>
        <source>The file with your results was damaged. All that could be rescued is back. The old file is kept as {file}.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>せいせきのファイルがこわれていました。直せたものは、ぜんぶもどしました。古いファイルは「{file}」にのこしてあります。</translation>
    </message>
    <message>
        <source>It is put aside, and all the rest is safe.</source>
        <extracomment>Follows a sentence such as &quot;One of your cards was damaged.&quot; [controller/storage_notices]</extracomment>
        <translation>それはよけておきました。ほかはぶじです。</translation>
    </message>
    <message>
        <source>The game leaves it out, and all the rest is safe.</source>
        <extracomment>Follows a sentence such as &quot;One of your cards was damaged.&quot; [controller/storage_notices]</extracomment>
        <translation>それはつかわずにすすみます。ほかはぶじです。</translation>
    </message>
    <message>
        <source>Your results are from a later version of the game, so this one leaves them alone and saves nothing.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>せいせきは新しいバージョンのゲームのものです。このバージョンではさわらず、何もほぞんしません。</translation>
    </message>
    <message>
        <source>Another program is using your results. Play on: they are saved as soon as it is done.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>ほかのプログラムがせいせきをつかっています。おわったらほぞんするので、そのままあそべます。</translation>
    </message>
    <message>
        <source>The disk is full. Play on, but make some room before you quit: then it is all saved.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>ディスクがいっぱいです。このままあそべますが、おわる前に空きをふやしてください。そうすれば、ぜんぶほぞんされます。</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} just now: it may be read-only. Play on, and the game keeps trying.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>今は「{folder}」にほぞんできません。書きこめないフォルダーかもしれません。あそんでいる間も、くりかえしためします。</translation>
    </message>
    <message>
        <source>Everything is saved now.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>ぜんぶほぞんできました。</translation>
    </message>
    <message>
        <source>A game that {name} kept for later was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>{name}さんがとっておいたゲームがこわれていました。</translation>
    </message>
    <message>
        <source>A game that was kept for later was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>とっておいたゲームがこわれていました。</translation>
    </message>
    <message>
        <source>A task that {name} had not finished was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>{name}さんの作りかけのもんだいがこわれていました。</translation>
    </message>
    <message>
        <source>The last turn of a kept game was damaged, and begins again.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>とっておいたゲームのさいごの番がこわれていたので、そこからやりなおします。</translation>
    </message>
    <message>
        <source>The setting “{name}” was damaged.</source>
        <extracomment>{name} is the setting&apos;s inner name, in English, such as &quot;volume&quot;. [controller/storage_notices]</extracomment>
        <translation>せってい「{name}」がこわれていました。</translation>
    </message>
    <message>
        <source>One of your own cards was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>マイカードが1まいこわれていました。</translation>
    </message>
    <message>
        <source>The entry of the player {name} was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>{name}さんのデータがこわれていました。</translation>
    </message>
    <message>
        <source>One of the results of {name} was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>{name}さんのせいせきが1つこわれていました。</translation>
    </message>
    <message>
        <source>One of the stored results was damaged.</source>
        <extracomment>[controller/storage_notices]</extracomment>
        <translation>ほぞんしたせいせきが1つこわれていました。</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>[building/builder, table/guest_match, art/pad_legend, journey/choose, table/legend, phone]</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: show the whole solution. [alone/lone_table, match/round_end, phone]</extracomment>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>See the answer?</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>本当に見る？</translation>
    </message>
    <message>
        <source>Clear the card</source>
        <extracomment>A button: take all the pieces off the card. [building/builder, table/guest_match, phone]</extracomment>
        <translation>ぜんぶ外す</translation>
    </message>
    <message>
        <source>The sand has run out.</source>
        <extracomment>[alone/lone_table, building/builder, table/guest_team, match/team]</extracomment>
        <translation>時間切れです。</translation>
    </message>
    <message>
        <source>That is how it goes.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>こうやって作ります。</translation>
    </message>
    <message>
        <source>Ubongo! Every piece fits.</source>
        <extracomment>[alone/lone_table, phone]</extracomment>
        <translation>Ubongo! ぜんぶぴったりです。</translation>
    </message>
    <message>
        <source>Tap the table to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>テーブルをタップするとすすみます。</translation>
    </message>
    <message>
        <source>Click to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>クリックするとすすみます。</translation>
    </message>
    <message>
        <source>Press a button to go on.</source>
        <extracomment>[alone/lone_table]</extracomment>
        <translation>ボタンをおすと、つぎへすすみます。</translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first.</source>
        <extracomment>[building/builder]</extracomment>
        <translation>見ていてください。いちばん下のピースからおきます。</translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first. Click to skip.</source>
        <extracomment>[building/builder]</extracomment>
        <translation>見てください。いちばん下のピースから入れます。クリックでとばせます。</translation>
    </message>
    <message>
        <source>Pick that piece up first, and then it will turn.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>先にピースをもつと、回せます。</translation>
    </message>
    <message>
        <source>That piece was given, and stays where it is.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>はじめからあるピースは、うごかせません。</translation>
    </message>
    <message>
        <source>That is the solution in the picture. Change it to find another.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>それは絵と同じ答えです。組みかえて、べつの答えを見つけましょう。</translation>
    </message>
    <message numerus="yes">
        <source>Take a piece, and put it on the light area. Fill it {n} layers high.</source>
        <extracomment>For one: “Take a piece, and put it on the light area. Fill it {n} layer high.” [building/coaching]</extracomment>
        <translation>
            <numerusform>ピースをとって、明るいわくにおきましょう。{n}だんの高さまでうめます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drag the pieces onto the light area. Fill it {n} layers high.</source>
        <extracomment>For one: “Drag the pieces onto the light area. Fill it {n} layer high.” [building/coaching, phone]</extracomment>
        <translation>
            <numerusform>ピースを明るいわくにドラッグして、{n}だんにうめましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces to go. You can always lift one out again.</source>
        <extracomment>For one: “{n} piece to go. You can always lift one out again.” [building/coaching, phone]</extracomment>
        <translation>
            <numerusform>ピースはあと{n}こ。おいたピースは、いつでもとり出せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>This piece fits nowhere now, however you turn it. Take another piece out.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>このピースは、どう回しても今はどこにも入りません。ほかのピースをはずしてください。</translation>
    </message>
    <message>
        <source>This piece fits over that square in no way at all. Try another square, or another piece.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>このピースは、どのむきでもそのマスに入りません。ほかのマスかピースをためしましょう。</translation>
    </message>
    <message>
        <source>Drag the piece onto the light area, or tap a square there.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>ピースを明るいわくにドラッグするか、マスをタップしましょう。</translation>
    </message>
    <message>
        <source>Turn the piece until it fits, and put it down on the light area.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>入るむきにピースを回して、明るいわくにおきましょう。</translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. Turn the piece, move it, or press “Another way”.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>バツのキューブが入りません。回すか、うごかすか、「べつのむき」をおしましょう。</translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. Turn the piece, or move it.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>バツのキューブが入りません。ピースを回すか、うごかしましょう。</translation>
    </message>
    <message>
        <source>It fits here.</source>
        <extracomment>[building/coaching, table/narration, phone]</extracomment>
        <translation>ここに入ります。</translation>
    </message>
    <message>
        <source>This is the only way that it fits over this square.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>このマスに入るむきは、これだけです。</translation>
    </message>
    <message>
        <source>Way {number} of {count} over this square.</source>
        <extracomment>The piece fits over one square in {count} ways, and this is one of them. [building/coaching, phone]</extracomment>
        <translation>このマスに入るむきは{count}通り。これは{number}番目です。</translation>
    </message>
    <message>
        <source>Tap the piece to put it down.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>ピースをタップすると、おけます。</translation>
    </message>
    <message>
        <source>Click the piece or press Enter to put it down.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>ピースをクリックするか Enter をおすと、おけます。</translation>
    </message>
    <message>
        <source>Put it down, or try another place.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>ここにおくか、ほかのところをためしましょう。</translation>
    </message>
    <message>
        <source>These pieces cannot fill this area at all.</source>
        <extracomment>[building/hinting, building/miss]</extracomment>
        <translation>このピースでは、どうやってもこのわくをうめられません。</translation>
    </message>
    <message>
        <source>So far so good: this can be finished. Ask again for the next piece.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>ここまでは合っています。もう一回おすと、つぎのピースがわかります。</translation>
    </message>
    <message>
        <source>This cannot be finished as it is.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>このままでは、できあがりません。</translation>
    </message>
    <message>
        <source>Ask again for the piece to take out.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>もう一回おすと、とり出すピースがわかります。</translation>
    </message>
    <message>
        <source>The piece under the arrow goes next.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>つぎは矢じるしのピースです。</translation>
    </message>
    <message>
        <source>Ask again to have it turned.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>もう一回おすと、正しいむきになります。</translation>
    </message>
    <message>
        <source>It is now turned the right way. Ask again to see where it goes.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>正しいむきになりました。もう一回おすと、おくところがわかります。</translation>
    </message>
    <message>
        <source>The glowing gap is the mirror image of the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>光っているすきまは、矢じるしのピースをかがみにうつした形です。</translation>
    </message>
    <message>
        <source>Nothing left can fill the glowing gap.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>のこりのピースでは、光っているすきまをうめられません。</translation>
    </message>
    <message numerus="yes">
        <source>The glowing space holds {n} cubes, and no pieces add up to that.</source>
        <extracomment>For one: “The glowing space holds {n} cube, and no pieces add up to that.” [building/hinting]</extracomment>
        <translation>
            <numerusform>光っているところはキューブ{n}こ分です。どのピースを合わせても、その数になりません。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room left for the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>矢じるしのピースが入るところが、もうありません。</translation>
    </message>
    <message>
        <source>Whatever fills the glowing corner leaves a gap.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>光っているすみに何を入れても、すきまができます。</translation>
    </message>
    <message>
        <source>The glowing gap has the shape of the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>光っているすきまは、矢じるしのピースと同じ形です。</translation>
    </message>
    <message>
        <source>The piece under the arrow slides into the glowing cave.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>矢じるしのピースは、光っているほらあなにすべりこみます。</translation>
    </message>
    <message>
        <source>Only the piece under the arrow can fill the glowing corner.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>光っているすみに入るのは、矢じるしのピースだけです。</translation>
    </message>
    <message>
        <source>The piece under the arrow fits in only one place.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>矢じるしのピースが入るところは、1つだけです。</translation>
    </message>
    <message>
        <source>Only the piece under the arrow leaves no gap by the glowing corner.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>光っているすみをすきまなくうめられるのは、矢じるしのピースだけです。</translation>
    </message>
    <message>
        <source>The glowing corner is the tightest. Fill it with the piece under the arrow.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>光っているすみが、いちばんせまいところです。矢じるしのピースでうめましょう。</translation>
    </message>
    <message>
        <source>The piece under the arrow goes in first, so that another can rest on it.</source>
        <extracomment>[building/hinting]</extracomment>
        <translation>矢じるしのピースを先に入れると、その上にべつのピースをのせられます。</translation>
    </message>
    <message>
        <source>A shoulder button spins it.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>上のボタンで回します。</translation>
    </message>
    <message>
        <source>The right stick tips it over.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>右のスティックでたおします。</translation>
    </message>
    <message>
        <source>“Another way” turns it for you.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>「べつのむき」が、かわりに回してくれます。</translation>
    </message>
    <message>
        <source>Not this way. Undo takes it back.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>ちがいます。もとにもどしましょう。</translation>
    </message>
    <message>
        <source>Move the ring to the piece under the arrow.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>わっかを、やじるしの下のピースにうごかしましょう。</translation>
    </message>
    <message>
        <source>Take the piece under the arrow.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>やじるしの下のピースをとりましょう。</translation>
    </message>
    <message>
        <source>Put it down.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>おきましょう。</translation>
    </message>
    <message>
        <source>Try your gamepad</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>コントローラーをためしましょう</translation>
    </message>
    <message>
        <source>Nine fresh cards · Level {level}</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>新しいカード9まい・レベル{level}</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>PDF でほぞん</translation>
    </message>
    <message>
        <source>{round} · Second chance</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>{round}・セカンドチャンス</translation>
    </message>
    <message>
        <source>All checked</source>
        <extracomment>A button: everybody has looked at the real builds, and the round may be scored. A button: the builds with real pieces have been looked at, and the round can be scored. [table/guest_match, match/check]</extracomment>
        <translation>たしかめました</translation>
    </message>
    <message>
        <source>Check the builds</source>
        <extracomment>[table/guest_match, match/check]</extracomment>
        <translation>こたえあわせ</translation>
    </message>
    <message>
        <source>The play-off went on without you, so you are out of it.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>けっていせんは、あなたぬきですすみました。もうさんかできません。</translation>
    </message>
    <message numerus="yes">
        <source>You missed {n} rounds.</source>
        <extracomment>For one: “You missed {n} round.” [table/guest_match]</extracomment>
        <translation>
            <numerusform>{n}ラウンド、お休みしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last round!</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>さいごのラウンドだよ！</translation>
    </message>
    <message>
        <source>The play-off is over</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>けっていせんはおわりました</translation>
    </message>
    <message>
        <source>Waiting for the phone of {names}…</source>
        <extracomment>Their sand has run out, but their phone may not have sent its last moves yet. [table/guest_match, table/seat_words]</extracomment>
        <translation>{names}のスマホをまっています…</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>これがさいごのラウンドでした。</translation>
    </message>
    <message>
        <source>Going on puts {names} out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>すすめると、{names}はけっていせんからぬけます。</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <extracomment>A button: do not go on without the players who are away. [table/guest_match]</extracomment>
        <translation>もうすこしまつ</translation>
    </message>
    <message>
        <source>You would be out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>けっていせんからぬけることになります。</translation>
    </message>
    <message>
        <source>It was right</source>
        <extracomment>A button: a call of &quot;Ubongo!&quot; was taken back by mistake, and counts after all. A button: the call of &quot;Ubongo!&quot; that was taken back counts after all. [table/guest_tiles, match/check]</extracomment>
        <translation>あっていました</translation>
    </message>
    <message>
        <source>Taken back</source>
        <extracomment>Under a player&apos;s name: their call of &quot;Ubongo!&quot; does not count. [table/guest_tiles]</extracomment>
        <translation>とりけし</translation>
    </message>
    <message numerus="yes">
        <source>{name} leads by {n} points.</source>
        <extracomment>For one: “{name} leads by {n} point.” [match/standings]</extracomment>
        <translation>
            <numerusform>{name}が{n}点リードしています。</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} share the lead.</source>
        <extracomment>[match/standings]</extracomment>
        <translation>{names}がならんでトップです。</translation>
    </message>
    <message>
        <source>Looking for printers…</source>
        <extracomment>[view/printer]</extracomment>
        <translation>プリンターをさがしています…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <extracomment>[view/printer]</extracomment>
        <translation>プリンターにおくりました。</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <extracomment>[workshop/printing, view/printer]</extracomment>
        <translation>ページを作っています…</translation>
    </message>
    <message>
        <source>Cards that beat me</source>
        <extracomment>A kind of cards: the tasks that this player did not solve. [alone/gallery]</extracomment>
        <translation>とけなかったカード</translation>
    </message>
    <message>
        <source>A task that beats you waits here, until you solve it without a hint.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>とけなかったもんだいは、ヒントなしでとけるまで ここにのこるよ。</translation>
    </message>
    <message>
        <source>Pick a card to build it again, with no clock.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>カードをえらぶと、とけいなしで もういちどつくれるよ。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing fits: no choice of pieces has exactly {n} cubes.</source>
        <extracomment>For one: “Nothing fits: no choice of pieces has exactly {n} cube.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>合うピースがありません。キューブがちょうど{n}こになる組み合わせがないからです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing fits: one part stands alone, and no pieces have as many cubes as it.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>合うピースがありません。はなれたところのキューブの数が、どのピースとも合いません。</translation>
    </message>
    <message>
        <source>Nothing fits: there is a square that no piece can cover.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>合うピースがありません。どのピースもおけないマスがあります。</translation>
    </message>
    <message>
        <source>Nothing fits: the cubes add up, but the shapes don’t.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>合うピースがありません。キューブの数は合いますが、形が合いません。</translation>
    </message>
    <message>
        <source>Title lines left out: {lines}.</source>
        <extracomment>After a file is read. {lines} is one or more line numbers, such as 1, 2. [workshop/workshop]</extracomment>
        <translation>とばしたタイトルの行：{lines}。</translation>
    </message>
    <message>
        <source>Empty lines left out: {lines}.</source>
        <extracomment>After a file is read. {lines} is one or more line numbers, such as 1, 2. [workshop/workshop]</extracomment>
        <translation>とばした空の行：{lines}。</translation>
    </message>
    <message>
        <source>Click or drag over the squares to draw an area.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>マスをクリックかドラッグして、わくをかきましょう。</translation>
    </message>
    <message numerus="yes">
        <source>Rub out {n} squares.</source>
        <extracomment>For one: “Rub out {n} square.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>マスを{n}こけしましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>さがしています…</translation>
    </message>
    <message>
        <source>Searching… {percent} %</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>さがしています…{percent}%</translation>
    </message>
    <message numerus="yes">
        <source>{n} choices of pieces fill it.</source>
        <extracomment>For one: “{n} choice of pieces fills it.” [workshop/workshop]</extracomment>
        <translation>
            <numerusform>ピースの組み合わせは{n}通りです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The easiest are at the top.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>かんたんなものが上です。</translation>
    </message>
    <message>
        <source>Open an area</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>わくをひらく</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>The kind of file, in a file dialog. [workshop/workshop]</extracomment>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>That task is on your card already.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>そのもんだいは、もうカードに入っています。</translation>
    </message>
    <message>
        <source>Your card is full. Save it, or click one of its tasks to take it off.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>カードがいっぱいです。ほぞんするか、もんだいをクリックして外しましょう。</translation>
    </message>
    <message>
        <source>Your card has another area. Save it first, or click its tasks to take them off.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>カードのわくと形がちがいます。先にほぞんするか、もんだいをクリックして外しましょう。</translation>
    </message>
    <message>
        <source>It is on your card. Add more, or save the card.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>カードに入れました。もっと入れるか、カードをほぞんしましょう。</translation>
    </message>
    <message>
        <source>{name} is saved. Play it, print it or give it away in My cards.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>「{name}」をほぞんしました。マイカードから、あそぶ・いんさつ・プレゼントができます。</translation>
    </message>
    <message>
        <source>It counts as solved once you have built it yourself.</source>
        <extracomment>[alone/practice]</extracomment>
        <translation>じぶんで作ると、クリアになります。</translation>
    </message>
    <message>
        <source>This one must tip over. Drag its picture on the right the way the gold button shows.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>このピースはたおします。右にある絵を、金色のボタンのむきにドラッグしましょう。</translation>
    </message>
    <message>
        <source>That is somebody else’s piece. Look at the face on it.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>それはほかの人のピースです。ついている顔を見てみましょう。</translation>
    </message>
    <message>
        <source>Fill the glass figure with the pieces.</source>
        <extracomment>[building/coaching, phone]</extracomment>
        <translation>ピースで ガラスのかたちを うめよう。</translation>
    </message>
    <message>
        <source>Waiting for the computer to start…</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>パソコンでのスタートをまっています…</translation>
    </message>
    <message>
        <source>You are likely to finish your card sooner, so this keeps the race even.</source>
        <extracomment>[table/guest_match, match/race]</extracomment>
        <translation>あなたのカードのほうがはやくできそうなので、ハンデをつけます。</translation>
    </message>
    <message>
        <source>As a team</source>
        <extracomment>The players build one card together, and are not each other&apos;s rivals. [table/guest_team, match/team, table/seat_words, cards/rules_panel]</extracomment>
        <translation>チームで</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins today</source>
        <extracomment>Under a name on the podium: the matches that this player has won among these people. For one: “{n} win today” [match/podium]</extracomment>
        <translation>
            <numerusform>今日{n}勝</numerusform>
        </translation>
    </message>
    <message>
        <source>Point at a place: click it, or press P or the pad’s Select button.</source>
        <extracomment>[match/team]</extracomment>
        <translation>場所を教えるには、クリックするか、Pかパッドのセレクトをおします。</translation>
    </message>
    <message>
        <source>To show the others a place, click it or press P.</source>
        <extracomment>[match/team]</extracomment>
        <translation>みんなにばしょをおしえるには、クリックするか P をおします。</translation>
    </message>
    <message>
        <source>{place} · {time}</source>
        <extracomment>Under a player&apos;s name, such as &quot;1st · 12.5 s&quot;. [table/seat_words]</extracomment>
        <translation>{place} · {time}</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <extracomment>[table/table]</extracomment>
        <translation>じゅんびができたら、つづけましょう。</translation>
    </message>
    <message>
        <source>Build together! Only you can move your pieces. Every finished card earns more sand.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>みんなで作ろう！動かせるのは自分のピースだけ。カードができるたびに、すながふえます。</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards built</source>
        <extracomment>For one: “{n} card built” [table/team_words]</extracomment>
        <translation>
            <numerusform>できたカード：{n}まい</numerusform>
        </translation>
    </message>
    <message>
        <source>A new record for your team!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>チームの新記録！</translation>
    </message>
    <message>
        <source>Your team’s record: {count}</source>
        <extracomment>[table/team_words, alone/progress]</extracomment>
        <translation>チームの記録：{count}</translation>
    </message>
    <message>
        <source>Skip the card (−{seconds} s)</source>
        <extracomment>A button: the team skips this card, and loses so many seconds. [table/team_words]</extracomment>
        <translation>パスする（−{seconds}秒）</translation>
    </message>
    <message>
        <source>+{seconds} s of sand!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>すなが{seconds}秒ふえた！</translation>
    </message>
    <message>
        <source>{name}, your piece is in the way.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>{name}のピースがじゃまになっています。</translation>
    </message>
    <message>
        <source>{name} has the last piece!</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>さいごのピースは{name}！</translation>
    </message>
    <message>
        <source>The last piece does not fit that gap. Another has to come out.</source>
        <extracomment>[table/team_words]</extracomment>
        <translation>さいごのピースは、そのすきまに入りません。ほかのピースをはずしましょう。</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>A verb: move a piece. There is little room. [art/pad_legend, screens/help, table/legend, phone]</extracomment>
        <translation>うごかす</translation>
    </message>
    <message>
        <source>Look round</source>
        <extracomment>Look at the table from another side. There is little room. [art/pad_legend, table/legend, phone]</extracomment>
        <translation>見回す</translation>
    </message>
    <message>
        <source>drag the piece</source>
        <extracomment>[table/legend]</extracomment>
        <translation>ピースをドラッグ</translation>
    </message>
    <message>
        <source>Tumble</source>
        <extracomment>Turn the piece, by dragging its picture in the box beside the table. [table/legend]</extracomment>
        <translation>ころがす</translation>
    </message>
    <message>
        <source>drag its picture</source>
        <extracomment>[table/legend]</extracomment>
        <translation>絵をドラッグ</translation>
    </message>
    <message>
        <source>drag the table</source>
        <extracomment>[table/legend]</extracomment>
        <translation>テーブルをドラッグ</translation>
    </message>
    <message>
        <source>drag or click</source>
        <extracomment>[table/legend]</extracomment>
        <translation>ドラッグかクリック</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>A verb: turn a piece flat on the table. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>回す</translation>
    </message>
    <message>
        <source>roll the wheel</source>
        <extracomment>The mouse&apos;s. There is little room. [table/legend]</extracomment>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>[table/legend]</extracomment>
        <translation>キー</translation>
    </message>
    <message>
        <source>arrows, Enter</source>
        <extracomment>[table/legend]</extracomment>
        <translation>矢じるし、Enter</translation>
    </message>
    <message>
        <source>Take, put</source>
        <extracomment>Under a key or a gamepad&apos;s button: it takes a piece, and puts it down. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>とる・おく</translation>
    </message>
    <message>
        <source>Nothing is copied yet. Copy the reply in your chat first.</source>
        <extracomment>[challenge/arrivals]</extracomment>
        <translation>まだなにもコピーされていません。さきにチャットのへんじをコピーしてね。</translation>
    </message>
    <message>
        <source>Your wins: {won} · losses: {lost}</source>
        <extracomment>Under an opponent&apos;s name: how many challenges against them the player has won and lost. [challenge/menu]</extracomment>
        <translation>あなたのかち：{won}・まけ：{lost}</translation>
    </message>
    <message>
        <source>Check my build</source>
        <extracomment>A button: show which of the pieces on the card are right. [alone/practice]</extracomment>
        <translation>あっているか見る</translation>
    </message>
    <message>
        <source>First put this piece back on the table. Then take out the one under the arrow.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>まず、このピースをテーブルにもどします。つぎに、矢じるしのピースをとり出しましょう。</translation>
    </message>
    <message>
        <source>You still hold the piece.</source>
        <extracomment>[building/coaching]</extracomment>
        <translation>ピースはまだ手の中です。</translation>
    </message>
    <message>
        <source>To bring a phone back, open {address} on it and type {code}.</source>
        <extracomment>[match/match_table]</extracomment>
        <translation>スマホでもどるには、{address} をひらいて {code} と入れてください。</translation>
    </message>
    <message>
        <source>Time to beat: {time} (at {clock})</source>
        <extracomment>The quickest time so far in this round, such as &quot;12.5 s&quot;, and what the hourglass reads then. [match/race]</extracomment>
        <translation>めざすタイム：{time}（のこり {clock}）</translation>
    </message>
    <message>
        <source>You get {seconds} s less, since you should be quicker with your card.</source>
        <extracomment>{seconds} is a whole number. [match/race]</extracomment>
        <translation>あなたのカードははやくできそうなので、{seconds}秒みじかくなります。</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <extracomment>A button: begin the next round, though somebody at this computer has not said they are ready. [match/race, match/round_end]</extracomment>
        <translation>このままはじめる</translation>
    </message>
    <message>
        <source>Pick another run</source>
        <extracomment>A button: pick another way to race the clock. [alone/solo]</extracomment>
        <translation>べつのコースをえらぶ</translation>
    </message>
    <message>
        <source>Save the challenge as a file, to send to a friend</source>
        <extracomment>The title of a file dialog. [challenge/sending]</extracomment>
        <translation>ちょうせんをファイルにして、ともだちにおくろう</translation>
    </message>
    <message>
        <source>Your time counts!</source>
        <extracomment>A heading over the table. The friend must beat the time that is taken here. [challenge/setting]</extracomment>
        <translation>タイムをはかっているよ！</translation>
    </message>
    <message>
        <source>{time} left</source>
        <extracomment>{time} is such as 4:00, on the clock of a run that counts down. [controller/saved_games]</extracomment>
        <translation>のこり{time}</translation>
    </message>
    <message>
        <source>Only this card</source>
        <extracomment>Among the cards to print: just the one that was picked. [workshop/printing]</extracomment>
        <translation>このカードだけ</translation>
    </message>
    <message>
        <source>Answer, but no record?</source>
        <extracomment>On the button &quot;Show me&quot;, after one click: see the answer, though the run then sets no record? [alone/solo_run]</extracomment>
        <translation>こたえを見て、きろくなし？</translation>
    </message>
    <message>
        <source>Out for good?</source>
        <extracomment>A button asks this, and takes a second click: the guest cannot come back into this match. [match/match_table]</extracomment>
        <translation>もうもどれません。いい？</translation>
    </message>
    <message numerus="yes">
        <source>Played {n} rounds!</source>
        <extracomment>For one: “Played {n} round!” [match/podium]</extracomment>
        <translation>
            <numerusform>{n}ラウンドあそんだ！</numerusform>
        </translation>
    </message>
    <message>
        <source>Just for fun: no clock, no gems</source>
        <extracomment>A heading, while somebody goes on building after the round has ended. [match/round_end]</extracomment>
        <translation>おたのしみ：時間もほう石もなし</translation>
    </message>
    <message>
        <source>The last card was skipped, for {seconds} s of sand.</source>
        <extracomment>[table/guest_team, match/team]</extracomment>
        <translation>まえのカードをとばしたので、{seconds}秒へりました。</translation>
    </message>
    <message>
        <source>You have this card already.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>このカードはもうもっています。</translation>
    </message>
    <message>
        <source>Copy an area first: lines of text, with # for each square.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>さきにわくをコピーしてね。マスを # でかいたテキストです。</translation>
    </message>
    <message>
        <source>{time} quicker than your earlier try!</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>まえのときより{time}はやい！</translation>
    </message>
    <message>
        <source>{time} slower than your earlier try.</source>
        <extracomment>{time} is such as &quot;4.2 s&quot;. [alone/practice]</extracomment>
        <translation>まえのときより{time}おそかったです。</translation>
    </message>
    <message>
        <source>Drag the bare table to look from another side. An eye button then appears, to go back.</source>
        <extracomment>[alone/tutorial]</extracomment>
        <translation>テーブルのあいたところをドラッグすると、べつの方から見られます。そのときでる目のボタンで元にもどります。</translation>
    </message>
    <message>
        <source>Another player has to move a piece first.</source>
        <extracomment>A hint in a team game. [building/hinting]</extracomment>
        <translation>さきに、ほかのひとがピースをうごかします。</translation>
    </message>
    <message>
        <source>End the round</source>
        <extracomment>A button: do without the second chance. [match/race]</extracomment>
        <translation>ラウンドをおえる</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <extracomment>Under a player&apos;s name: the key with which they say that they are ready. [match/race, match/round_end]</extracomment>
        <translation>Enterをおしてね</translation>
    </message>
    <message>
        <source>The fastest time wins the match.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>いちばんはやくといた人のかちです。</translation>
    </message>
    <message>
        <source>Click to build</source>
        <extracomment>Under a player&apos;s name, on their small card: they can finish it. There is little room. [match/round_end]</extracomment>
        <translation>クリックでつくる</translation>
    </message>
    <message>
        <source>Stuck? You can skip this card from the pause.</source>
        <extracomment>[match/team]</extracomment>
        <translation>こまったら、ゲームをとめて、このカードをとばせます。</translation>
    </message>
    <message>
        <source>Fill the shape together. Move the pieces that show your animal.</source>
        <extracomment>[match/team]</extracomment>
        <translation>みんなでかたちをうめましょう。じぶんのどうぶつのピースをうごかします。</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>Under a player&apos;s name: the sand ran out before they had solved their task. [table/seat_words]</extracomment>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Starts soon</source>
        <extracomment>Under a player&apos;s name, while their card counts down the seconds until it turns up. [table/seat_words]</extracomment>
        <translation>もうすぐスタート</translation>
    </message>
    <message>
        <source>{seconds} s less time</source>
        <extracomment>Under a player&apos;s name: in place of a wait, their turn is so many seconds shorter. [table/seat_words]</extracomment>
        <translation>{seconds}秒みじかい</translation>
    </message>
    <message>
        <source>Tip</source>
        <extracomment>A verb: tip a piece onto another side. There is little room. [art/pad_legend]</extracomment>
        <translation>たおす</translation>
    </message>
    <message>
        <source>Another way</source>
        <extracomment>A button: it turns the piece in hand to the next way in which it fits where it is held. [art/pad_legend, screens/help, table/rail, table/legend, phone]</extracomment>
        <translation>べつのむき</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>Under a key or a gamepad&apos;s button, a verb: show the team a place. There is little room. [art/pad_legend, table/legend]</extracomment>
        <translation>ゆびさす</translation>
    </message>
    <message>
        <source>Lay aside</source>
        <extracomment>Under a gamepad&apos;s button: it lays a piece on the table, off the card. There is little room. [art/pad_legend]</extracomment>
        <translation>どける</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button. [art/pad_legend, table/rail, phone]</extracomment>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>bottom</source>
        <extracomment>The bottom layer. There is little room. [art/plates, phone]</extracomment>
        <translation>下</translation>
    </message>
    <message>
        <source>top</source>
        <extracomment>The top layer. There is little room. [art/plates, phone]</extracomment>
        <translation>上</translation>
    </message>
    <message>
        <source>middle</source>
        <extracomment>The middle layer. There is little room. [art/plates, phone]</extracomment>
        <translation>中</translation>
    </message>
    <message>
        <source>layer {number}</source>
        <extracomment>[art/plates]</extracomment>
        <translation>{number}だん目</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <extracomment>The four letters that a guest types to join the table. [art/qr]</extracomment>
        <translation>コード：{code}</translation>
    </message>
    <message>
        <source>Lion</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>ライオン</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>ゾウ</translation>
    </message>
    <message>
        <source>Monkey</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>サル</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>キツネ</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>[view/face_words, view/phrasing]</extracomment>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>カエル</translation>
    </message>
    <message>
        <source>Panda</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>ネコ</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>ウサギ</translation>
    </message>
    <message>
        <source>Hippo</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>カバ</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>キリン</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>ペンギン</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>赤</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>The colour. [view/face_words]</extracomment>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>みどり</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>水色</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>青</translation>
    </message>
    <message>
        <source>Purple</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>むらさき</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>[view/face_words]</extracomment>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>とてもゆっくり</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Middling</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>はやい</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>These five stand under a computer rival&apos;s name, and say how fast it builds. [view/face_words]</extracomment>
        <translation>とてもはやい</translation>
    </message>
    <message>
        <source>As good as me</source>
        <extracomment>A computer rival that builds as fast as the player does. [view/face_words]</extracomment>
        <translation>自分と同じ強さ</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>There is a file called {name} already. Replace it?</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>「{name}」というファイルは、もうあります。上書きしますか？</translation>
    </message>
    <message>
        <source>Replace it</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>上書きする</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <extracomment>[view/file_dialogs]</extracomment>
        <translation>べつの名前にする</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>The computer&apos;s mouse. [view/hands_words]</extracomment>
        <translation>マウス</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>[view/hands_words]</extracomment>
        <translation>キーボード</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <extracomment>[view/hands_words, screens/help]</extracomment>
        <translation>コントローラー</translation>
    </message>
    <message>
        <source>Phone</source>
        <extracomment>[view/hands_words]</extracomment>
        <translation>スマホ</translation>
    </message>
    <message>
        <source>Pick somebody to race their replay!</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>だれかをえらんで、リプレイときょうそうしましょう！</translation>
    </message>
    <message>
        <source>Race the clock to set a record.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>タイムアタックできろくをつくろう。</translation>
    </message>
    <message>
        <source>Times show here for “{cards}”, solved without a hint.</source>
        <extracomment>{cards} is a kind of cards, such as &quot;The deck&quot;. [alone/progress]</extracomment>
        <translation>「{cards}」をヒントなしでとくと、ここにタイムが出ます。</translation>
    </message>
    <message>
        <source>Stop waiting for a reply</source>
        <extracomment>A button: the home screen shall no longer ask &quot;Has the reply come?&quot;. [screens/challenges]</extracomment>
        <translation>へんじをまつのをやめる</translation>
    </message>
    <message>
        <source>Mouse for all</source>
        <extracomment>A button: everybody builds with the mouse, one after another. [match/setup]</extracomment>
        <translation>みんなマウス</translation>
    </message>
    <message>
        <source>Picked for you: {kind}</source>
        <extracomment>In little room: the game has picked this {kind} of match, such as &quot;Even race&quot;, for these players. [match/setup]</extracomment>
        <translation>おすすめ：{kind}</translation>
    </message>
    <message>
        <source>A team has no computer players and no real pieces.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>チームでは、コンピューターや本物のピースは使えません。</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds, {seconds} s a card</source>
        <extracomment>How long the match is. The hourglass runs for {seconds}. For one: “{n} round, {seconds} s a card” [match/setup]</extracomment>
        <translation>
            <numerusform>{n}ラウンド、カード1まいに{seconds}秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a layer and draw it. Layer 1 is the bottom, and the others stand on it.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>だんをえらんでかこう。1だんめがいちばんしたで、ほかのだんはそのうえにのるよ。</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>What is drawn: a flat area, to be filled so many layers high. [workshop/workshop]</extracomment>
        <translation>わく</translation>
    </message>
    <message>
        <source>Figure</source>
        <extracomment>What is drawn: a shape in which each layer is drawn by itself. [workshop/workshop]</extracomment>
        <translation>かたち</translation>
    </message>
    <message>
        <source>Pick</source>
        <extracomment>Under the digit keys, a verb: choose a piece. There is little room. [table/legend]</extracomment>
        <translation>えらぶ</translation>
    </message>
    <message>
        <source>Scan to come back.</source>
        <extracomment>Under the QR code for a guest whose phone has left the table. [table/pane]</extracomment>
        <translation>よみとると、もどれます。</translation>
    </message>
    <message>
        <source>Build figures, such as animals</source>
        <extracomment>A tick box: in this match, figures are built in place of the usual cards. [cards/rules_panel]</extracomment>
        <translation>どうぶつなどのかたちをつくる</translation>
    </message>
    <message>
        <source>Three timed solves without hints earn a rank.</source>
        <extracomment>[people/rank]</extracomment>
        <translation>ヒントなしで時間をはかって3もんとくと、ランクがつきます。</translation>
    </message>
    <message>
        <source>Your pace. Keep it up, and your rank follows.</source>
        <extracomment>Above a plot that rises as a player gets quicker. [widgets/plots]</extracomment>
        <translation>あなたのはやさ。つづけるとランクもおいつくよ。</translation>
    </message>
    <message>
        <source>a team is two to four people who build on a screen</source>
        <extracomment>An error: no capital, no full stop. [play/team]</extracomment>
        <translation>チームは、画面で作る2〜4人です</translation>
    </message>
    <message>
        <source>To show the others a square, tap or click it.</source>
        <extracomment>[phone]</extracomment>
        <translation>マスをタップかクリックすると、みんなに教えられます。</translation>
    </message>
    <message>
        <source>That table has closed, or is out of reach. This page keeps looking for it.</source>
        <extracomment>[phone]</extracomment>
        <translation>テーブルがとじたか、つながりません。このページがさがしつづけます。</translation>
    </message>
    <message>
        <source>The computer has a new table, with a new code.</source>
        <extracomment>[phone]</extracomment>
        <translation>パソコンにあたらしいテーブルができました。コードもかわりました。</translation>
    </message>
    <message>
        <source>To begin with</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>はじめの いっぽ</translation>
    </message>
    <message>
        <source>Flag</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>はた</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>あおむし</translation>
    </message>
    <message>
        <source>Flower</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>はな</translation>
    </message>
    <message>
        <source>Chick</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ひよこ</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>てんとうむし</translation>
    </message>
    <message>
        <source>Farm and garden</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ぼくじょうと にわ</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ねずみ</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ねこ</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>いぬ</translation>
    </message>
    <message>
        <source>Duck</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>あひる</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ぶた</translation>
    </message>
    <message>
        <source>Sheep</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ひつじ</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>かめ</translation>
    </message>
    <message>
        <source>Hen</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>にわとり</translation>
    </message>
    <message>
        <source>Horse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>うま</translation>
    </message>
    <message>
        <source>Snail</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>かたつむり</translation>
    </message>
    <message>
        <source>Cow</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>うし</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>うさぎ</translation>
    </message>
    <message>
        <source>In the wild</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>やせいの どうぶつ</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>かえる</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>きりん</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ふくろう</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>わに</translation>
    </message>
    <message>
        <source>Lion</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ライオン</translation>
    </message>
    <message>
        <source>Teddy bear</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>テディベア</translation>
    </message>
    <message>
        <source>Camel</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>らくだ</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ちょうちょ</translation>
    </message>
    <message>
        <source>Elephant</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ぞう</translation>
    </message>
    <message>
        <source>At sea</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>うみ</translation>
    </message>
    <message>
        <source>Octopus</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>たこ</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>とうだい</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ヨット</translation>
    </message>
    <message>
        <source>Ship</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ふね</translation>
    </message>
    <message>
        <source>Whale</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>くじら</translation>
    </message>
    <message>
        <source>Fish</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>さかな</translation>
    </message>
    <message>
        <source>Submarine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>せんすいかん</translation>
    </message>
    <message>
        <source>Shark</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>さめ</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>かに</translation>
    </message>
    <message>
        <source>On the move</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>のりもの</translation>
    </message>
    <message>
        <source>Car</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>くるま</translation>
    </message>
    <message>
        <source>Crane</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>クレーン</translation>
    </message>
    <message>
        <source>Bus</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>バス</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ひこうき</translation>
    </message>
    <message>
        <source>Rocket</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>Steam engine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>きかんしゃ</translation>
    </message>
    <message>
        <source>Tractor</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>トラクター</translation>
    </message>
    <message>
        <source>Fire engine</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>しょうぼうしゃ</translation>
    </message>
    <message>
        <source>Lorry</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>トラック</translation>
    </message>
    <message>
        <source>In town</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>まち</translation>
    </message>
    <message>
        <source>Stairs</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>かいだん</translation>
    </message>
    <message>
        <source>House</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>いえ</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>はし</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>とう</translation>
    </message>
    <message>
        <source>Church</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>きょうかい</translation>
    </message>
    <message>
        <source>Windmill</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ふうしゃ</translation>
    </message>
    <message>
        <source>Factory</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>こうじょう</translation>
    </message>
    <message>
        <source>Castle</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>おしろ</translation>
    </message>
    <message>
        <source>At home</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>おうち</translation>
    </message>
    <message>
        <source>Candle</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ろうそく</translation>
    </message>
    <message>
        <source>Bed</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ベッド</translation>
    </message>
    <message>
        <source>Chair</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>いす</translation>
    </message>
    <message>
        <source>Television</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>テレビ</translation>
    </message>
    <message>
        <source>Boot</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ブーツ</translation>
    </message>
    <message>
        <source>Cup</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>カップ</translation>
    </message>
    <message>
        <source>Piano</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ピアノ</translation>
    </message>
    <message>
        <source>Camera</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Telephone</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>でんわ</translation>
    </message>
    <message>
        <source>Teapot</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ティーポット</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ケーキ</translation>
    </message>
    <message>
        <source>Sofa</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ソファ</translation>
    </message>
    <message>
        <source>From stories</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>おはなし</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>アイスクリーム</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>おうかん</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ユニコーン</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>りんごのき</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>きのこ</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>もみのき</translation>
    </message>
    <message>
        <source>Trophy</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>トロフィー</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>きょうりゅう</translation>
    </message>
    <message>
        <source>Dragon</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ドラゴン</translation>
    </message>
    <message>
        <source>For experts: the Soma pieces</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>たつじんむけ：ソーマのピース</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>はりねずみ</translation>
    </message>
    <message>
        <source>Bath</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>おふろ</translation>
    </message>
    <message>
        <source>Kangaroo</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>カンガルー</translation>
    </message>
    <message>
        <source>Cube</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>キューブ</translation>
    </message>
    <message>
        <source>Igloo</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>イグルー</translation>
    </message>
    <message>
        <source>Spider</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>クモ</translation>
    </message>
    <message>
        <source>Reindeer</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>トナカイ</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>りす</translation>
    </message>
    <message>
        <source>Balloon</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ききゅう</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ピラミッド</translation>
    </message>
    <message>
        <source>Motorbike</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>バイク</translation>
    </message>
    <message>
        <source>Rhino</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>さい</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <comment>figure</comment>
        <extracomment>A thing to build, or a theme of them. [figures]</extracomment>
        <translation>ビル</translation>
    </message>
    <message>
        <source>Real pieces</source>
        <extracomment>The wooden pieces from the board game&apos;s box. [table/guest_lobby, table/guest_tiles, view/hands_words]</extracomment>
        <translation>本もののピース</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <extracomment>A land on the map: a meadow with tall stones. It teaches standing pieces up. [view/journey_words]</extracomment>
        <translation>立ち石の野原</translation>
    </message>
    <message>
        <source>Corner Canyon</source>
        <extracomment>A land on the map. It teaches filling the tightest corner first. [view/journey_words]</extracomment>
        <translation>すみっこ谷</translation>
    </message>
    <message>
        <source>Mirror Lake</source>
        <extracomment>A land on the map. It teaches pieces that are mirror images. [view/journey_words]</extracomment>
        <translation>かがみのみずうみ</translation>
    </message>
    <message>
        <source>Gap Gorge</source>
        <extracomment>A land on the map: a savanna with a gorge. It teaches leaving no gaps. [view/journey_words]</extracomment>
        <translation>すきまのがけ</translation>
    </message>
    <message>
        <source>Overhang Falls</source>
        <extracomment>A land on the map: a waterfall over a cave. It teaches sliding one piece under another. [view/journey_words]</extracomment>
        <translation>ほらあなのたき</translation>
    </message>
    <message>
        <source>Counting Peaks</source>
        <extracomment>A land on the map: snowy mountains. It teaches counting cubes. [view/journey_words]</extracomment>
        <translation>かぞえ山</translation>
    </message>
    <message>
        <source>Flat pieces can stand up.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>たいらなピースは立てられます。</translation>
    </message>
    <message>
        <source>Fill the tightest corner first.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>いちばんせまいすみからうめましょう。</translation>
    </message>
    <message>
        <source>Mirror twins are not the same.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>かがみのふたごは、同じ形ではありません。</translation>
    </message>
    <message>
        <source>Never leave a gap that nothing fills.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>うめられないすきまを作らないこと。</translation>
    </message>
    <message>
        <source>A piece can slide under another.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>ピースは、ほかのピースの下にも入ります。</translation>
    </message>
    <message>
        <source>Count the cubes before you build.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>作る前にキューブを数えましょう。</translation>
    </message>
    <message>
        <source>We must fill two layers. If this piece lies flat, the other cannot fill the glowing gap.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>2だんにうめます。このピースをねかせると、もう1つが光っているすきまに入りません。</translation>
    </message>
    <message>
        <source>So tip the piece over, and stand it up!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>そこで、ピースをおこして立てます！</translation>
    </message>
    <message>
        <source>Now the other piece fits. When you are stuck, stand a piece up.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>これで、もう1つも入ります。こまったら、ピースを立ててみましょう。</translation>
    </message>
    <message>
        <source>Where do you start? Look for the tightest corner. Here it is, glowing.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>どこからはじめましょう？いちばんせまいすみをさがします。光っているところです。</translation>
    </message>
    <message>
        <source>Only one piece can reach it, so that piece goes in first.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>そこにとどくピースは1つだけ。だから、それを先に入れます。</translation>
    </message>
    <message>
        <source>Now the rest is easy. Wide spaces can wait until last.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>あとはかんたん。広いところは、さいごでだいじょうぶです。</translation>
    </message>
    <message>
        <source>Twins are like your two hands. The glowing gap fits only the twin that we don’t have!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>ふたごは、右手と左手のようなものです。光っているすきまには、ここにないほうのふたごしか入りません！</translation>
    </message>
    <message>
        <source>No turning makes one twin into the other. So move the other piece, to change the gap.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>どう回しても、もう一方のふたごにはなりません。ほかのピースをうごかして、すきまの形をかえましょう。</translation>
    </message>
    <message>
        <source>Now the gap twists the same way as our twin, and it fits.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>すきまのねじれ方がピースと同じになって、ぴったり入ります。</translation>
    </message>
    <message>
        <source>This piece fits, but look: it shuts in two cubes. No piece here is that small!</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>このピースは入りますが、キューブ2こ分のすきまができます。そんな小さいピースはありません！</translation>
    </message>
    <message>
        <source>Put it this way instead, and every empty cube can still be reached.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>こうおけば、あいているところぜんぶにピースがとどきます。</translation>
    </message>
    <message>
        <source>After each piece, look for gaps. It saves a lot of time.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>ピースをおくたびに、すきまをたしかめましょう。ずっと早くできます。</translation>
    </message>
    <message>
        <source>This piece makes a little cave. Can we still fill it?</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>このピースをおくと、小さなほらあなができます。うめられるでしょうか？</translation>
    </message>
    <message>
        <source>Yes! Hold a piece over the cave, and it slides underneath by itself.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>できます！ほらあなの上にピースをもっていくと、ひとりでに下へすべりこみます。</translation>
    </message>
    <message>
        <source>A cave is fine, as long as a piece can reach into it.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>ピースがとどくなら、ほらあながあってもだいじょうぶです。</translation>
    </message>
    <message>
        <source>Two rooms! Count the cubes of the small one, top and bottom.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>へやが2つ！小さいへやのキューブを、上も下も数えましょう。</translation>
    </message>
    <message>
        <source>Now count the cubes of the pieces. These add up to just that number.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>つぎに、ピースのキューブを数えます。これでちょうど同じ数です。</translation>
    </message>
    <message>
        <source>The others must go in the big room. Counting saved a lot of trying.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>のこりは大きいへやに入ります。数えれば、何回もためさずにすみます。</translation>
    </message>
    <message>
        <source>A new trick</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>新しいコツ</translation>
    </message>
    <message>
        <source>Build it</source>
        <extracomment>A kind of stop on the journey: build a whole task. [view/journey_words]</extracomment>
        <translation>作ってみよう</translation>
    </message>
    <message>
        <source>Finish the build</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>つづきを作ろう</translation>
    </message>
    <message>
        <source>Find the wrong piece</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>まちがいピースさがし</translation>
    </message>
    <message>
        <source>Choose the pieces</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>ピースをえらぼう</translation>
    </message>
    <message>
        <source>Find a second solution</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>べつの答えをさがそう</translation>
    </message>
    <message>
        <source>Beat the sand</source>
        <extracomment>A kind of stop on the journey: finish before the hourglass runs out. [view/journey_words]</extracomment>
        <translation>すな時計としょうぶ</translation>
    </message>
    <message>
        <source>The big race</source>
        <extracomment>The last stop of a land: a short match against its animal. [view/journey_words]</extracomment>
        <translation>大レース</translation>
    </message>
    <message>
        <source>Now you! Follow the hand, and use the trick.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>こんどはあなたの番！手のとおりに、コツを使ってみましょう。</translation>
    </message>
    <message>
        <source>The build has been started for you. Fit in the rest.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>とちゅうまでできています。のこりを入れましょう。</translation>
    </message>
    <message>
        <source>One piece on the card is in the wrong place. Lift it out, and then finish the build.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>カードの上に、まちがったピースが1つあります。とり出してから、しあげましょう。</translation>
    </message>
    <message>
        <source>Those are the ones! Now fit them in.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>正かいです！わくに入れましょう。</translation>
    </message>
    <message>
        <source>The picture shows one solution. Build a different one.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>絵は答えの1つです。ちがう答えを作りましょう。</translation>
    </message>
    <message>
        <source>Fill the area before the sand runs out.</source>
        <extracomment>[alone/stop]</extracomment>
        <translation>すながおちきる前に、わくをうめましょう。</translation>
    </message>
    <message>
        <source>Build it all by yourself for three stars.</source>
        <extracomment>Encourages a player who was helped, and so got fewer stars. It must not sound like a reproach. [view/journey_words]</extracomment>
        <translation>自分の力だけで作ると、星3つです。</translation>
    </message>
    <message>
        <source>Finish before the sand runs out for three stars.</source>
        <extracomment>[view/journey_words]</extracomment>
        <translation>すながおちきる前にできたら、星3つです。</translation>
    </message>
    <message>
        <source>Choose right at the first try for three stars.</source>
        <extracomment>After a wrong choice of piece, which cost a star. [view/journey_words]</extracomment>
        <translation>1回で正しくえらべたら、星3つです。</translation>
    </message>
    <message>
        <source>Stop {number}: {kind}</source>
        <extracomment>A place on the journey&apos;s map, and what is done there: &quot;Stop 5: Beat the sand&quot;. [view/journey_words]</extracomment>
        <translation>ステージ{number}：{kind}</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>For one: “{n} star” [view/journey_words]</extracomment>
        <translation>
            <numerusform>星{n}こ</numerusform>
        </translation>
    </message>
    <message>
        <source>{message}.</source>
        <extracomment>Ends an error message, such as &quot;it is empty&quot;, with your full stop. Its first letter is made a capital. [view/language]</extracomment>
        <translation>{message}。</translation>
    </message>
    <message>
        <source>A computer model made this translation. No native speaker has checked it.</source>
        <extracomment>Shown below the list of languages. A native speaker who checks the texts writes here who did. [view/language]</extracomment>
        <translation>このほんやくは、コンピューターのモデルが作りました。日本語を母語とする人のチェックはうけていません。</translation>
    </message>
    <message>
        <source>English</source>
        <comment>this language</comment>
        <extracomment>Not the word for English: the name of YOUR language, in itself, as a list of languages shows it. [view/language]</extracomment>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <extracomment>In place of a rank, for a player whose pace is not known yet. [table/ranks]</extracomment>
        <translation>ルーキー</translation>
    </message>
    <message>
        <source>Cube Scout</source>
        <extracomment>Rank 1 of 10. Every rank should sound good to a child, and fit a girl as well as a boy. [table/ranks]</extracomment>
        <translation>キューブたんけんたい</translation>
    </message>
    <message>
        <source>Cube Stacker</source>
        <extracomment>Rank 2 of 10. [table/ranks]</extracomment>
        <translation>つみき名人</translation>
    </message>
    <message>
        <source>House Builder</source>
        <extracomment>Rank 3 of 10. [table/ranks]</extracomment>
        <translation>家づくり名人</translation>
    </message>
    <message>
        <source>Bridge Builder</source>
        <extracomment>Rank 4 of 10. [table/ranks]</extracomment>
        <translation>はしづくり名人</translation>
    </message>
    <message>
        <source>Tower Builder</source>
        <extracomment>Rank 5 of 10. [table/ranks]</extracomment>
        <translation>タワー名人</translation>
    </message>
    <message>
        <source>Castle Builder</source>
        <extracomment>Rank 6 of 10. [table/ranks]</extracomment>
        <translation>おしろ名人</translation>
    </message>
    <message>
        <source>Architect</source>
        <extracomment>Rank 7 of 10. [table/ranks]</extracomment>
        <translation>けんちく家</translation>
    </message>
    <message>
        <source>Master Builder</source>
        <extracomment>Rank 8 of 10. [table/ranks]</extracomment>
        <translation>けんちくマスター</translation>
    </message>
    <message>
        <source>Cube Wizard</source>
        <extracomment>Rank 9 of 10. [table/ranks]</extracomment>
        <translation>キューブのまほうつかい</translation>
    </message>
    <message>
        <source>Cube Legend</source>
        <extracomment>Rank 10 of 10. [table/ranks]</extracomment>
        <translation>キューブのでんせつ</translation>
    </message>
    <message>
        <source>New rank for {name}: {rank}!</source>
        <extracomment>[table/ranks]</extracomment>
        <translation>{name}さんが「{rank}」にランクアップ！</translation>
    </message>
    <message>
        <source>Even race</source>
        <extracomment>A match in which everyone gets cards that suit their own pace, so that all have the same chance. [view/pace_words]</extracomment>
        <translation>ハンデせん</translation>
    </message>
    <message>
        <source>Step {step}</source>
        <extracomment>How hard the cards of an even race are, from 1 to 12, like the steps of a ladder. [view/pace_words]</extracomment>
        <translation>ステップ{step}</translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: {n} pieces</source>
        <extracomment>For one: “Step {step}: {n} piece” [view/pace_words]</extracomment>
        <translation>
            <numerusform>ステップ{step}：{n}ピース</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Step {step}: {fewest} or {n} pieces</source>
        <extracomment>For one: “Step {step}: {fewest} or {n} piece” [view/pace_words]</extracomment>
        <translation>
            <numerusform>ステップ{step}：{fewest}か{n}ピース</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts at once</source>
        <extracomment>[table/guest_tiles]</extracomment>
        <translation>すぐスタート</translation>
    </message>
    <message numerus="yes">
        <source>Waits {n} seconds</source>
        <extracomment>Beside a player&apos;s name: their card turns up this long after the hourglass is turned. For one: “Waits {n} second” [table/guest_tiles, table/seat_words]</extracomment>
        <translation>
            <numerusform>{n}びょうまつ</numerusform>
        </translation>
    </message>
    <message>
        <source>The game picks a step to make the race even. Or pick one yourself: 1 is the easiest.</source>
        <extracomment>[view/pace_words]</extracomment>
        <translation>いいしょうぶになるように、ゲームがステップをえらびます。自分でもえらべます。1がいちばんかんたんです。</translation>
    </message>
    <message>
        <source>Ubongo cards</source>
        <extracomment>[view/printing, helpers/printer]</extracomment>
        <translation>Ubongo カード</translation>
    </message>
    <message>
        <source>there are no cards to print: make one in the workshop first</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>いんさつするカードがありません。先にこうぼうで作ってください</translation>
    </message>
    <message>
        <source>Name, picture and age</source>
        <extracomment>[controller/choosing, screens/players]</extracomment>
        <translation>名前・絵・ねんれい</translation>
    </message>
    <message numerus="yes">
        <source>{n} days left</source>
        <extracomment>Under a removed player: for so long they can still be brought back. For one: “{n} day left” [controller/removing]</extracomment>
        <translation>
            <numerusform>あと{n}日</numerusform>
        </translation>
    </message>
    <message>
        <source>Their results and records go too. For {days} days you can bring them back under “Remove a player”. Then they are erased, also from the backups that the game makes itself.</source>
        <extracomment>{days} is 30. [controller/removing]</extracomment>
        <translation>せいせきときろくもきえます。{days}日のあいだは「プレイヤーをけす」からもどせます。そのあとは、ゲームが自分で作るバックアップからもきえます。</translation>
    </message>
    <message>
        <source>Hold this button and push a direction to tip it over.</source>
        <extracomment>[alone/pad_try]</extracomment>
        <translation>このボタンをおしたまま方向をおすと、たおせます。</translation>
    </message>
    <message>
        <source>Press {number}, and then {key}.</source>
        <extracomment>Two keys of the keyboard. {number} is a digit, and {key} is the sign on the other. [building/hinting]</extracomment>
        <translation>{number}をおしてから、{key}をおしてね。</translation>
    </message>
    <message>
        <source>This card is too large to look through.</source>
        <extracomment>[building/miss, network/aids]</extracomment>
        <translation>このカードは大きすぎて、しらべられないよ。</translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces were right.</source>
        <extracomment>For one: “{n} piece was right.” [building/miss, phone]</extracomment>
        <translation>
            <numerusform>{n}このピースはあっていたよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>So close! You were just one piece away.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>おしい！あと1こだったよ。</translation>
    </message>
    <message>
        <source>This piece is a good one to begin with.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>このピースからはじめるといいよ。</translation>
    </message>
    <message>
        <source>The piece under the arrow left a gap that nothing fills.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>やじるしのピースで、うめられないすきまができたよ。</translation>
    </message>
    <message>
        <source>The piece under the arrow left no room for another.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>やじるしのピースで、ほかのピースの場所がなくなったよ。</translation>
    </message>
    <message>
        <source>With the piece under the arrow there, the others no longer fit.</source>
        <extracomment>[building/miss, phone]</extracomment>
        <translation>やじるしのピースがそこにあると、ほかのピースが入らないよ。</translation>
    </message>
    <message>
        <source>Is the area full, with nothing sticking out? Any solution counts.</source>
        <extracomment>[table/guest_match, match/check]</extracomment>
        <translation>はみ出さずに、ぜんぶうまっている？どの答えでもいいよ。</translation>
    </message>
    <message>
        <source>Out of the play-off?</source>
        <extracomment>On a button, after one click: going on would put that player out of the play-off. [match/match_link]</extracomment>
        <translation>けっていせんからはずす？</translation>
    </message>
    <message>
        <source>Oops!</source>
        <extracomment>A computer rival has had to take a piece out again. [table/seat_words]</extracomment>
        <translation>おっと！</translation>
    </message>
    <message>
        <source>Nearly there!</source>
        <extracomment>A computer rival has one piece left. [table/seat_words]</extracomment>
        <translation>もうすこし！</translation>
    </message>
    <message>
        <source>Hmm…</source>
        <extracomment>A computer rival is thinking. [table/seat_words]</extracomment>
        <translation>うーん…</translation>
    </message>
    <message>
        <source>Dropped out</source>
        <extracomment>Under a player&apos;s name: the table went on without them, so they are out of the play-off. [table/seat_words]</extracomment>
        <translation>ぬけたよ</translation>
    </message>
    <message>
        <source>the printer did not take the pages</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>プリンターにページをおくれませんでした</translation>
    </message>
    <message>
        <source>This ruler must be 10 cm long. If it is not, print at 100 %.</source>
        <extracomment>[view/printing]</extracomment>
        <translation>このものさしが 10 cm でなければ、100%でいんさつしてください。</translation>
    </message>
    <message>
        <source>Ubongo Desktop, an unofficial fan project</source>
        <extracomment>[view/printing]</extracomment>
        <translation>Ubongo Desktop（ファンによる、ひこうしきのさくひん）</translation>
    </message>
    <message>
        <source>card {card} does not fit on the page with cubes of {cube} mm</source>
        <extracomment>An error: no capital, no full stop. [view/printing]</extracomment>
        <translation>キューブが {cube} mm だと、カード「{card}」がページに入りません</translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <extracomment>For one: “{n} layer” [view/printing, table/real_station, phone]</extracomment>
        <translation>
            <numerusform>{n}だん</numerusform>
        </translation>
    </message>
    <message>
        <source>Solutions for {card}</source>
        <extracomment>[view/printing]</extracomment>
        <translation>「{card}」の答え</translation>
    </message>
    <message>
        <source>The layers, seen from above</source>
        <extracomment>[view/printing, building/space_view]</extracomment>
        <translation>上から見た、それぞれのだん</translation>
    </message>
    <message>
        <source>Play today’s task</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>今日のもんだいをとく</translation>
    </message>
    <message>
        <source>Everyone gets the same one today. Solving it earns a draw from the bag.</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>今日はみんな同じもんだいです。とくと、ふくろから1回引けます。</translation>
    </message>
    <message numerus="yes">
        <source>{n} days in a row</source>
        <extracomment>The task of the day was solved on so many days in a row. For one: “{n} day in a row” [alone/daily, screens/home]</extracomment>
        <translation>
            <numerusform>{n}日れんぞく</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak!</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>毎日つづけよう！</translation>
    </message>
    <message>
        <source>Solved! A new one comes tomorrow, and the other levels have theirs.</source>
        <extracomment>[alone/daily]</extracomment>
        <translation>クリア！あしたは新しいもんだいです。ほかのレベルにも、もんだいがあります。</translation>
    </message>
    <message>
        <source>For the fastest</source>
        <extracomment>Stands by the gem that the fastest player wins. [alone/first_race]</extracomment>
        <translation>いちばん早い人に</translation>
    </message>
    <message>
        <source>From the bag, for solving</source>
        <extracomment>Stands by a gem. [alone/first_race]</extracomment>
        <translation>とけたら、ふくろから</translation>
    </message>
    <message>
        <source>Code or card ID</source>
        <extracomment>In an empty field: a task&apos;s code from a friend, or the ID that is printed on a card. [alone/gallery]</extracomment>
        <translation>コードかカードの番ごう</translation>
    </message>
    <message>
        <source>Give to…</source>
        <extracomment>Leaves one of your own cards for another player, who finds it on their home screen. [alone/gallery]</extracomment>
        <translation>あげる…</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>A button: save a card as a file. [alone/gallery]</extracomment>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>A button: bring in a card from a file. [alone/gallery]</extracomment>
        <translation>読みこむ</translation>
    </message>
    <message>
        <source>Pick a card, then one of its tasks. There is no clock, and hints are free.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>カードともんだいをえらびましょう。時間は気にせず、ヒントもつかいほうだいです。</translation>
    </message>
    <message>
        <source>Play the code</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>コードであそぶ</translation>
    </message>
    <message>
        <source>Print</source>
        <extracomment>A button. [alone/gallery, workshop/printing]</extracomment>
        <translation>いんさつ</translation>
    </message>
    <message>
        <source>No cards yet. Make one in the workshop.</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>まだカードがありません。こうぼうで作りましょう。</translation>
    </message>
    <message>
        <source>Click a task to play it</source>
        <extracomment>[alone/gallery]</extracomment>
        <translation>もんだいをクリックしてスタート</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>ランク</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>[alone/progress, people/player_bar]</extracomment>
        <translation>レベル</translation>
    </message>
    <message>
        <source>with “Another way”</source>
        <extracomment>[alone/progress, alone/solo, building/run_board]</extracomment>
        <translation>「べつのむき」あり</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>きろくなし</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>Best results. [alone/progress]</extracomment>
        <translation>きろく</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>[alone/progress, screens/home]</extracomment>
        <translation>せいせき</translation>
    </message>
    <message numerus="yes">
        <source>tasks solved</source>
        <extracomment>Stands below a large number. For one: “task solved” [alone/progress]</extracomment>
        <translation>
            <numerusform>といたもんだい</numerusform>
        </translation>
    </message>
    <message>
        <source>matches won</source>
        <extracomment>Stands below two large numbers, such as 3 / 5. [alone/progress]</extracomment>
        <translation>かったたいせん</translation>
    </message>
    <message numerus="yes">
        <source>days in a row</source>
        <extracomment>Stands below a large number. For one: “day in a row” [alone/progress]</extracomment>
        <translation>
            <numerusform>れんぞく日数</numerusform>
        </translation>
    </message>
    <message>
        <source>stops reached</source>
        <extracomment>Stands below two large numbers, such as 11 / 66: the places on the journey&apos;s map. [alone/progress]</extracomment>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Solve tasks against the clock without hints, and your rank shows here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>時間をはかる問題をヒントなしでとくと、ここにランクが出ます。</translation>
    </message>
    <message>
        <source>As many as you can</source>
        <extracomment>A heading: solve as many tasks as you can in the time. [alone/solo]</extracomment>
        <translation>できるだけたくさん</translation>
    </message>
    <message>
        <source>As fast as you can</source>
        <extracomment>A heading: solve so many tasks as fast as you can. [alone/solo]</extracomment>
        <translation>できるだけ早く</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <extracomment>[alone/solo, screens/doors]</extracomment>
        <translation>タイムアタック</translation>
    </message>
    <message>
        <source>Pick a run to start it. A card that is too hard can be set aside.</source>
        <extracomment>[alone/solo]</extracomment>
        <translation>コースをえらぶとスタートです。むずかしいカードは、とばせます。</translation>
    </message>
    <message>
        <source>Record: {result}</source>
        <extracomment>{result} is a time such as 3:05.2, or such as &quot;7 tasks&quot;. [alone/solo]</extracomment>
        <translation>きろく：{result}</translation>
    </message>
    <message>
        <source>Solve three tasks, and send them</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>もんだいを3つといて、おくる</translation>
    </message>
    <message>
        <source>Copy it from the chat first</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>先にチャットでコピー</translation>
    </message>
    <message>
        <source>Or drop its file here</source>
        <extracomment>Under &quot;Open a challenge&quot;: drag its file onto the window. [screens/challenges]</extracomment>
        <translation>ファイルをここにドロップしてもOK</translation>
    </message>
    <message>
        <source>Race somebody far away. They need only a browser.</source>
        <extracomment>[screens/challenges]</extracomment>
        <translation>遠くの人ときょうそう。あいてはブラウザだけであそべます。</translation>
    </message>
    <message>
        <source>A new one every day</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>毎日新しいもんだい</translation>
    </message>
    <message>
        <source>Beat your record</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>きろくにちょうせん</translation>
    </message>
    <message>
        <source>Any card, no hurry</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>すきなカードをゆっくり</translation>
    </message>
    <message>
        <source>From far away</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>遠くの人と</translation>
    </message>
    <message>
        <source>The first steps</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>まずはここから</translation>
    </message>
    <message>
        <source>On your own</source>
        <extracomment>[screens/doors, screens/home]</extracomment>
        <translation>ひとりで</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>[screens/doors, screens/settings]</extracomment>
        <translation>せってい</translation>
    </message>
    <message>
        <source>Language, sound, colours</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>ことば・音・色</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>[screens/doors, screens/help]</extracomment>
        <translation>ルール</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>[screens/doors, screens/help]</extracomment>
        <translation>あそび方</translation>
    </message>
    <message>
        <source>Workshop</source>
        <extracomment>[screens/doors, workshop/workshop]</extracomment>
        <translation>こうぼう</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>自分でかこう</translation>
    </message>
    <message>
        <source>Print new cards</source>
        <extracomment>For people who own the board game, with its real pieces. [screens/doors]</extracomment>
        <translation>カードをいんさつ</translation>
    </message>
    <message>
        <source>For the real pieces</source>
        <extracomment>For people who own the board game, with its real pieces. [screens/doors]</extracomment>
        <translation>本もののピース用</translation>
    </message>
    <message>
        <source>Everything in one file</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>ぜんぶを1つのファイルに</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button: close the game. [screens/doors]</extracomment>
        <translation>おわる</translation>
    </message>
    <message>
        <source>See you soon!</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>またね！</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button that leads to the settings, the workshop and the like. [screens/doors, screens/home]</extracomment>
        <translation>そのほか</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A heading in the rules: roll the die. [screens/help]</extracomment>
        <translation>ふる</translation>
    </message>
    <message>
        <source>Everyone turns up a card of their own level. One roll of the die picks the task on every card.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>みんなが自分のレベルのカードをめくります。サイコロを1回ふると、みんなのもんだいがきまります。</translation>
    </message>
    <message>
        <source>Build</source>
        <extracomment>A heading in the rules, and a verb. [screens/help]</extracomment>
        <translation>作る</translation>
    </message>
    <message>
        <source>Fill the light area as high as its frame, usually two layers: no gaps, and nothing sticking out.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>明るいわくを、線の高さまでうめます。ふつうは2だんです。すきまも、はみ出しもだめです。</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>A heading in the rules, and a verb. [screens/help]</extracomment>
        <translation>きそう</translation>
    </message>
    <message>
        <source>All build at once, or in turn if they share a mouse. If nobody solves their task, everyone gets a second chance.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>みんなで同時に作ります。マウスが1つならじゅんばんです。だれもとけなければ、セカンドチャンスです。</translation>
    </message>
    <message>
        <source>Win gems</source>
        <extracomment>[screens/help]</extracomment>
        <translation>ほう石をもらう</translation>
    </message>
    <message>
        <source>The fastest gets a sapphire, the second an amber. Everyone who solved also draws a gem from the bag.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>1番はサファイア、2番はコハクをもらいます。とけた人はみんな、ふくろからほう石を1つ引きます。</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>A heading in the rules: count the points. [screens/help]</extracomment>
        <translation>数える</translation>
    </message>
    <message>
        <source>After nine rounds the most points win. A tie is played off: the first to solve one more card wins.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>9ラウンドで点がいちばん多い人のかちです。同点ならけっていせんで、先にといた人のかちです。</translation>
    </message>
    <message>
        <source>Low pieces first</source>
        <extracomment>[screens/help]</extracomment>
        <translation>下のピースから</translation>
    </message>
    <message>
        <source>A piece sinks as low as it fits, even under an overhang. One for the top layer needs something under it.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>ピースは、出っぱりの下でも、入るところまで下がります。上のだんにおくには、下にささえがいります。</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again to drop it. Cubes that don’t fit are crossed. Esc puts it back.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>ドラッグするか、クリックでもって、クリックでおきます。入らないキューブにはバツがつきます。Esc でもどせます。</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>A heading, and a verb: turn a piece. [screens/help, table/legend]</extracomment>
        <translation>むきをかえる</translation>
    </message>
    <message>
        <source>Tumble it: drag its picture, or drag with the right button. The wheel spins it. Or press Q, W, E, A, S or D.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>絵をドラッグするか、右ドラッグでころがします。ホイールで回ります。Q、W、E、A、S、D もつかえます。</translation>
    </message>
    <message>
        <source>Hold the piece over a square. Each press turns it to the next way that fits there.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>ピースをマスの上にもっていきます。おすたびに、そこに入るつぎのむきになります。</translation>
    </message>
    <message>
        <source>With a finger</source>
        <extracomment>[screens/help]</extracomment>
        <translation>ゆびで</translation>
    </message>
    <message>
        <source>Drag a piece, or tap it and then a square. Drag the bare table to look round.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>ピースをドラッグするか、ピース、マスのじゅんにタップします。テーブルをドラッグすると見回せます。</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <extracomment>[screens/help, phone]</extracomment>
        <translation>マウスなしで</translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, Enter drops it, and Shift with the arrows looks round.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>数字かスペースでもち、矢じるしでうごかし、Enter でおきます。Shift と矢じるしで見回せます。</translation>
    </message>
    <message>
        <source>More keys</source>
        <extracomment>[screens/help]</extracomment>
        <translation>ほかのキー</translation>
    </message>
    <message>
        <source>{undo} undoes, {redo} redoes, C clears the card, R resets the view, H gives a hint, and Esc pauses.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>{undo} で元にもどす、{redo} でやりなおす、C でぜんぶ外す、R で見え方をもどす、H でヒント、Esc でポーズ。</translation>
    </message>
    <message>
        <source>Ubongo Desktop, version {version}</source>
        <extracomment>[screens/help]</extracomment>
        <translation>Ubongo Desktop バージョン{version}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>MIT ライセンスのフリーソフトです。Qt と PySide6 を LGPL バージョン3のもとでつかっています。</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>How to use the mouse, the keys and the fingers. [screens/help, phone]</extracomment>
        <translation>そうさ</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A tab: about this program. [screens/help]</extracomment>
        <translation>このゲームについて</translation>
    </message>
    <message>
        <source>F1 brings you here from anywhere, and Esc takes you back.</source>
        <extracomment>[screens/help]</extracomment>
        <translation>F1 でいつでもここをひらけます。Esc でもどります。</translation>
    </message>
    <message numerus="yes">
        <source>{n} more games</source>
        <extracomment>For one: “{n} more game” [screens/home]</extracomment>
        <translation>
            <numerusform>ほかに{n}ゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} left you a card</source>
        <extracomment>{name} is a player. Below it stands the name of the card. [screens/home]</extracomment>
        <translation>{name}さんからカードがとどきました</translation>
    </message>
    <message>
        <source>A card for you</source>
        <extracomment>{name} is a player. Below it stands the name of the card. [screens/home]</extracomment>
        <translation>カードがとどきました</translation>
    </message>
    <message>
        <source>Open it</source>
        <extracomment>A button: look at the card that somebody left for you. [screens/home]</extracomment>
        <translation>ひらく</translation>
    </message>
    <message>
        <source>Has the reply come?</source>
        <extracomment>Above &quot;Paste it here&quot;: the reply to a challenge that the player has sent. [screens/home]</extracomment>
        <translation>へんじは来ましたか？</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <extracomment>Above &quot;Paste it here&quot;: the reply to a challenge that the player has sent. [screens/home]</extracomment>
        <translation>ここにはりつけます</translation>
    </message>
    <message>
        <source>New here? It takes two minutes to learn.</source>
        <extracomment>[screens/home]</extracomment>
        <translation>はじめてですか？2分でおぼえられます。</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The largest button of the home screen: start a match. [screens/home]</extracomment>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>A match for 2 to 4</source>
        <extracomment>Under &quot;Play&quot;: with other people, or against the computer. [screens/home]</extracomment>
        <translation>2〜4人でたいせん</translation>
    </message>
    <message>
        <source>Task of the day, and more</source>
        <extracomment>[screens/home]</extracomment>
        <translation>今日のもんだい など</translation>
    </message>
    <message>
        <source>You have been to every stop!</source>
        <extracomment>[screens/home]</extracomment>
        <translation>ぜんぶのステージをまわりました！</translation>
    </message>
    <message>
        <source>Draw a gem</source>
        <extracomment>Take one from the bag, without looking. [match/round_end, screens/home, box/bag]</extracomment>
        <translation>ほう石を引く</translation>
    </message>
    <message>
        <source>Chest</source>
        <extracomment>A treasure chest, for a player&apos;s gems. [screens/home, journey/map]</extracomment>
        <translation>たからばこ</translation>
    </message>
    <message>
        <source>A ruby!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>ルビーです！</translation>
    </message>
    <message>
        <source>A sapphire!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>サファイアです！</translation>
    </message>
    <message>
        <source>An emerald!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>エメラルドです！</translation>
    </message>
    <message>
        <source>An amber!</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>コハクです！</translation>
    </message>
    <message>
        <source>{points} to go until: {look}</source>
        <extracomment>{look} is a decoration for the table or the pieces, such as Beach. {points} is such as &quot;7 points&quot;. [journey/chest]</extracomment>
        <translation>「{look}」まで あと{points}</translation>
    </message>
    <message>
        <source>Reach in again.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>もう一回引きましょう。</translation>
    </message>
    <message>
        <source>It goes in your chest.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>たからばこに入ります。</translation>
    </message>
    <message>
        <source>Solve a stop or the task of the day to draw a gem.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>ステージや今日のもんだいをクリアすると引けます。</translation>
    </message>
    <message>
        <source>{name}’s chest</source>
        <extracomment>{name} is a player&apos;s name. [journey/chest]</extracomment>
        <translation>{name}さんのたからばこ</translation>
    </message>
    <message>
        <source>Every gem from your matches, the journey and the daily task. They are yours for good.</source>
        <extracomment>[journey/chest]</extracomment>
        <translation>たいせん、たび、今日のもんだいであつめたほう石です。ずっとあなたのものです。</translation>
    </message>
    <message>
        <source>Piece {number}</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>ピース{number}</translation>
    </message>
    <message numerus="yes">
        <source>{n} cubes</source>
        <extracomment>For one: “{n} cube” [journey/choose]</extracomment>
        <translation>
            <numerusform>キューブ{n}こ</numerusform>
        </translation>
    </message>
    <message>
        <source>Which pieces fill the glowing space? Pick them.</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>光っているところをうめるピースはどれでしょう？えらんでください。</translation>
    </message>
    <message>
        <source>These fit!</source>
        <extracomment>[journey/choose]</extracomment>
        <translation>これにきめた！</translation>
    </message>
    <message>
        <source>Begin like this:</source>
        <extracomment>[journey/guide]</extracomment>
        <translation>はじめはこう：</translation>
    </message>
    <message>
        <source>Not like this:</source>
        <extracomment>Stands above the picture of a solution that may not be built again. [journey/guide]</extracomment>
        <translation>これとはちがう形で：</translation>
    </message>
    <message>
        <source>Show that again</source>
        <extracomment>[journey/lesson]</extracomment>
        <translation>もう一回見る</translation>
    </message>
    <message>
        <source>Let me try</source>
        <extracomment>[journey/lesson]</extracomment>
        <translation>やってみる</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: the lesson&apos;s next picture. [journey/lesson]</extracomment>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Ours</source>
        <extracomment>Under two pieces that are mirror images: the one in the task, and the one that is not. [journey/lesson]</extracomment>
        <translation>このピース</translation>
    </message>
    <message>
        <source>Its twin</source>
        <extracomment>Under two pieces that are mirror images: the one in the task, and the one that is not. [journey/lesson]</extracomment>
        <translation>そのふたご</translation>
    </message>
    <message>
        <source>Play stop {number}</source>
        <extracomment>[journey/map]</extracomment>
        <translation>ステージ{number}であそぶ</translation>
    </message>
    <message>
        <source>Jump to {land}</source>
        <extracomment>Offered to a player who is good already. {land} is a land on the map, such as Mirror Lake. [journey/map]</extracomment>
        <translation>「{land}」へジャンプ</translation>
    </message>
    <message>
        <source>A change counts from the next round on.</source>
        <extracomment>[match/levels]</extracomment>
        <translation>つぎのラウンドからかわります。</translation>
    </message>
    <message>
        <source>Levels and hints</source>
        <extracomment>[match/levels]</extracomment>
        <translation>レベルとヒント</translation>
    </message>
    <message>
        <source>The game picks</source>
        <extracomment>In a list of steps: the game picks the step that suits the player. [match/levels]</extracomment>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <extracomment>[match/levels, match/seat_choices]</extracomment>
        <translation>ヒントあり</translation>
    </message>
    <message>
        <source>What does {name} build with?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>{name}は何で組み立てますか？</translation>
    </message>
    <message>
        <source>Use the cards from the box</source>
        <extracomment>A tick box: the player takes the board game&apos;s printed cards, and the screen shows only the die. [match/seat_choices]</extracomment>
        <translation>はこのカードをつかう</translation>
    </message>
    <message>
        <source>What does {name} call “Ubongo!” with?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>{name}は何で「Ubongo!」と言いますか？</translation>
    </message>
    <message>
        <source>Build with your own pieces, and press your button when you are done.</source>
        <extracomment>[table/guest_lobby, match/seat_choices]</extracomment>
        <translation>自分のピースで組み立てて、できたら自分のボタンをおします。</translation>
    </message>
    <message>
        <source>Youngest: rolls first</source>
        <extracomment>A tick box about one player. [match/seat_choices]</extracomment>
        <translation>いちばん年下：さいしょにふる</translation>
    </message>
    <message>
        <source>Which cards does {name} get?</source>
        <extracomment>[match/seat_choices]</extracomment>
        <translation>{name}のカードはどれにしますか？</translation>
    </message>
    <message>
        <source>Everyone picks a level. Level 1 is the easiest.</source>
        <extracomment>[match/seat_choices, cards/rules_panel]</extracomment>
        <translation>みんながレベルをえらびます。レベル1がいちばんかんたんです。</translation>
    </message>
    <message>
        <source>Own pace</source>
        <extracomment>Under a card&apos;s back in an even race: the game picks cards that suit the player&apos;s pace. [match/seat_choices, people/seat_card]</extracomment>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>This player has left the match. [table/seat_words]</extracomment>
        <translation>ぬけました</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>Said of a player whose phone does not answer. [table/guest_lobby, table/seat_words, match/setup]</extracomment>
        <translation>お休み中</translation>
    </message>
    <message>
        <source>Watching</source>
        <extracomment>This player is not building in this round. [table/seat_words]</extracomment>
        <translation>見学中</translation>
    </message>
    <message>
        <source>Waiting for {names}…</source>
        <extracomment>[table/guest_lobby, table/guest_match, table/seat_words, match/setup]</extracomment>
        <translation>{names}をまっています…</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>[table/guest_match, table/seat_words, table/table, phone]</extracomment>
        <translation>ポーズ中</translation>
    </message>
    <message>
        <source>{name}, roll the die!</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>{name}さん、サイコロをふりましょう！</translation>
    </message>
    <message>
        <source>{name} rolls the die</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>{name}がサイコロをふります</translation>
    </message>
    <message>
        <source>Anybody may roll the die</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>だれがサイコロをふってもいいです</translation>
    </message>
    <message>
        <source>Everyone is away</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>みんなお休み中です</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <extracomment>[table/guest_lobby, table/guest_match, table/guest_team, table/guest_tiles, table/seat_words]</extracomment>
        <translation>よーい…</translation>
    </message>
    <message>
        <source>Second chance: {name}</source>
        <extracomment>A heading: it is that player&apos;s turn to try again. [table/seat_words]</extracomment>
        <translation>セカンドチャンス：{name}さん</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <extracomment>[match/race, table/seat_words]</extracomment>
        <translation>{name}さんの番です</translation>
    </message>
    <message>
        <source>Nobody has solved theirs, so the glass is turned once more. Your card is as you left it.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>だれもとけなかったので、すな時計をもう一回かえします。カードはさっきのままです。</translation>
    </message>
    <message>
        <source>Your card shows when you turn the hourglass.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>すな時計をひっくり返すと、カードが見えます。</translation>
    </message>
    <message>
        <source>One roll picks the task on everyone’s card.</source>
        <extracomment>[table/guest_match, table/seat_words]</extracomment>
        <translation>サイコロでみんなのもんだいがきまります。</translation>
    </message>
    <message>
        <source>This is an even race. The first rounds find out which cards suit you.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>ハンデせんです。はじめの何ラウンドかで、あなたに合うカードをしらべます。</translation>
    </message>
    <message>
        <source>This is an even race. Everyone gets cards that suit their own pace.</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>ハンデせんです。みんな、自分のはやさに合ったカードであそびます。</translation>
    </message>
    <message>
        <source>The printer does not answer. You can save a PDF instead.</source>
        <extracomment>[view/printer]</extracomment>
        <translation>プリンターから返事がありません。かわりにPDFで保存できます。</translation>
    </message>
    <message>
        <source>From last place to first!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>ビリから1位へ！</translation>
    </message>
    <message>
        <source>The quickest build: {time}!</source>
        <extracomment>{time} is such as &quot;12.5 s&quot;. [match/podium]</extracomment>
        <translation>いちばん速い：{time}！</translation>
    </message>
    <message>
        <source>Every card solved!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>ぜんぶのカードをクリア！</translation>
    </message>
    <message numerus="yes">
        <source>First in {n} rounds!</source>
        <extracomment>For one: “First in {n} round!” [match/podium]</extracomment>
        <translation>
            <numerusform>{n}ラウンドで1位！</numerusform>
        </translation>
    </message>
    <message>
        <source>The most rubies!</source>
        <extracomment>[match/podium]</extracomment>
        <translation>ルビーがいちばん多い！</translation>
    </message>
    <message>
        <source>Best time: {time}</source>
        <extracomment>This player&apos;s quickest build of the match. {time} is such as &quot;12.5 s&quot;. [match/podium]</extracomment>
        <translation>ベストタイム：{time}</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <extracomment>[match/setup]</extracomment>
        <translation>どうやってあそびますか？</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <extracomment>[match/setup]</extracomment>
        <translation>せき{number}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>[table/guest_lobby, match/setup]</extracomment>
        <translation>だれがあそびますか？</translation>
    </message>
    <message>
        <source>More rules</source>
        <extracomment>[match/setup]</extracomment>
        <translation>ほかのルール</translation>
    </message>
    <message>
        <source>{hands} for {name}</source>
        <extracomment>A button that gives a player something else to build with, such as &quot;Keyboard for Ema&quot;. [match/setup]</extracomment>
        <translation>{name}に{hands}</translation>
    </message>
    <message>
        <source>Then {name} need not wait.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>そうすれば{name}はまたなくてすみます。</translation>
    </message>
    <message>
        <source>Takes turns</source>
        <extracomment>Under a picture of the mouse or the keys: this player shares them with another. [match/setup]</extracomment>
        <translation>じゅんばん</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <extracomment>[match/setup]</extracomment>
        <translation>じゅんび中…</translation>
    </message>
    <message>
        <source>Ready!</source>
        <extracomment>[match/setup, phone]</extracomment>
        <translation>じゅんび OK！</translation>
    </message>
    <message>
        <source>Point a phone’s camera at the code.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>スマホのカメラをコードにむけてください。</translation>
    </message>
    <message>
        <source>A match needs two players. The computer can be one.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>たいせんは2人からです。コンピューターともあそべます。</translation>
    </message>
    <message>
        <source>At least one player must be a person.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>人間のプレイヤーが1人はひつようです。</translation>
    </message>
    <message>
        <source>Whoever shares must wait.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>同じものをつかう人は、じゅんばんをまちます。</translation>
    </message>
    <message>
        <source>Everyone builds at once.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>みんないっせいに作ります。</translation>
    </message>
    <message>
        <source>Click a face.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>顔をクリックしましょう。</translation>
    </message>
    <message>
        <source>There are no players yet.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>プレイヤーはまだいません。</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <extracomment>[screens/players]</extracomment>
        <translation>だれがすわりますか？</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <extracomment>[screens/players]</extracomment>
        <translation>あなたはだれ？</translation>
    </message>
    <message>
        <source>Keeps pace with you</source>
        <extracomment>Said of a computer rival. [screens/players]</extracomment>
        <translation>あなたに合わせます</translation>
    </message>
    <message>
        <source>Computer rivals</source>
        <extracomment>[screens/players]</extracomment>
        <translation>コンピューターのライバル</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>[screens/players, phone]</extracomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Type your name, and pick a picture and a colour.</source>
        <extracomment>[screens/players]</extracomment>
        <translation>名前を入れて、絵と色をえらびましょう。</translation>
    </message>
    <message>
        <source>A new rank for {name}!</source>
        <extracomment>Above the name of the rank. {name} is a player. [screens/reward]</extracomment>
        <translation>{name}さん、ランクアップ！</translation>
    </message>
    <message>
        <source>A new table for {name}!</source>
        <extracomment>Above the name of a new top for the table that the game is played on. {name} is a player. [screens/reward]</extracomment>
        <translation>{name}さんに新しいテーブル！</translation>
    </message>
    <message>
        <source>A new look for {name}!</source>
        <extracomment>Above the name of a decoration for the pieces. {name} is a player. [screens/reward]</extracomment>
        <translation>{name}さんに新しいきせかえ！</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <extracomment>A button that closes a screen of good news. [screens/reward]</extracomment>
        <translation>やった！</translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>A button: play with the new look from now on. [screens/reward]</extracomment>
        <translation>つかう</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>[screens/reward]</extracomment>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Like the system</source>
        <extracomment>In the list of languages: the same one as the computer. [screens/settings]</extracomment>
        <translation>パソコンと同じ</translation>
    </message>
    <message>
        <source>Mute ({keys})</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>音をけす（{keys}）</translation>
    </message>
    <message>
        <source>Less motion</source>
        <extracomment>A tick box: fewer animations. [screens/settings]</extracomment>
        <translation>うごきをへらす</translation>
    </message>
    <message>
        <source>Dark, with high contrast</source>
        <extracomment>A tick box: the whole game in black, with light words and clear edges. [screens/settings]</extracomment>
        <translation>ダーク（くっきり表示）</translation>
    </message>
    <message>
        <source>Full screen ({keys})</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>フルスクリーン（{keys}）</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>ことば</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>[controller/preferences, screens/settings]</extracomment>
        <translation>音の大きさ</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>[screens/settings, phone]</extracomment>
        <translation>音</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Turning</source>
        <extracomment>In the settings: how pieces are turned. [screens/settings]</extracomment>
        <translation>回し方</translation>
    </message>
    <message>
        <source>Change what you like. It takes effect at once.</source>
        <extracomment>[screens/settings]</extracomment>
        <translation>すきなようにかえられます。すぐに切りかわります。</translation>
    </message>
    <message>
        <source>The clock has stopped. Go on when you are ready.</source>
        <extracomment>[table/table, phone]</extracomment>
        <translation>時計は止まっています。じゅんびができたら、つづけましょう。</translation>
    </message>
    <message>
        <source>You were on the right track.</source>
        <extracomment>[building/miss]</extracomment>
        <translation>そのちょうしでよかったよ。</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>Buttons that choose what a plot shows. [alone/progress]</extracomment>
        <translation>たいせん</translation>
    </message>
    <message>
        <source>See the lesson</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>レッスンをみる</translation>
    </message>
    <message>
        <source>Practise it</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>れんしゅうする</translation>
    </message>
    <message>
        <source>This trick would save you the most time: {trick}</source>
        <extracomment>{trick} is a sentence, such as &quot;Flat pieces can stand up.&quot; [alone/progress]</extracomment>
        <translation>いちばんはやくなれるコツ：{trick}</translation>
    </message>
    <message>
        <source>Finish a match, and it shows here.</source>
        <extracomment>[alone/progress]</extracomment>
        <translation>たいせんをさいごまであそぶと、ここにでるよ。</translation>
    </message>
    <message>
        <source>Figures: {name}</source>
        <extracomment>A heading over the figures that this player has built. [alone/shelf]</extracomment>
        <translation>かたち：{name}</translation>
    </message>
    <message>
        <source>Pick a figure, and build it. Then it stands on your shelf.</source>
        <extracomment>[alone/shelf]</extracomment>
        <translation>すきなものを えらんで つくろう。できたら たなに ならぶよ。</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>[alone/practice, screens/doors, cards/rules_panel, view/words]</extracomment>
        <translation>かたち</translation>
    </message>
    <message>
        <source>Fill your shelf</source>
        <extracomment>[screens/doors]</extracomment>
        <translation>たなに ならべよう</translation>
    </message>
    <message>
        <source>A phone is away. Its seat is freed in {seconds} s.</source>
        <extracomment>[match/setup]</extracomment>
        <translation>スマホからへんじがありません。あと{seconds}秒でせきがあきます。</translation>
    </message>
    <message>
        <source>Bring a player back</source>
        <extracomment>A heading over the faces of removed players. [screens/players]</extracomment>
        <translation>プレイヤーをもどす</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The 3D table with the card on it, for screen readers. [table/play, phone]</extracomment>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>[table/rail, phone]</extracomment>
        <translation>やりなおす</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <extracomment>[table/rail, phone]</extracomment>
        <translation>見え方をもどす</translation>
    </message>
    <message>
        <source>Turns the piece until it fits where you hold it ({key})</source>
        <extracomment>[table/rail]</extracomment>
        <translation>今のところに入るむきに、ピースを回します（{key}）</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>[table/rail, cards/rules_panel, phone]</extracomment>
        <translation>すな時計</translation>
    </message>
    <message>
        <source>On pages of their own</source>
        <extracomment>A tick box after &quot;Solutions&quot;: print them, on separate pages. [workshop/printing]</extracomment>
        <translation>べつのページに</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>用紙</translation>
    </message>
    <message>
        <source>Edge of one cube</source>
        <extracomment>Its length in millimetres. [workshop/printing]</extracomment>
        <translation>キューブの大きさ</translation>
    </message>
    <message>
        <source>Solutions</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [workshop/printing, cards/choice_list]</extracomment>
        <translation>答え</translation>
    </message>
    <message>
        <source>Preview</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>つぎのページ</translation>
    </message>
    <message>
        <source>Print cards</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>カードをいんさつ</translation>
    </message>
    <message>
        <source>Measure a cube of your pieces. Print at 100 %, and check the ruler on the page.</source>
        <extracomment>[workshop/printing]</extracomment>
        <translation>ピースのキューブ1この長さをはかります。100%でいんさつして、ページのものさしでたしかめましょう。</translation>
    </message>
    <message>
        <source>The area: arrows move, Space draws</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>わく：矢じるしでうごかし、スペースでかきます</translation>
    </message>
    <message>
        <source>Family set</source>
        <extracomment>A set of pieces. [workshop/workshop]</extracomment>
        <translation>ファミリー</translation>
    </message>
    <message>
        <source>Classic set</source>
        <extracomment>A set of pieces. [workshop/workshop]</extracomment>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button: open a file. There is little room. [workshop/workshop]</extracomment>
        <translation>ひらく</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button: paste from the clipboard. There is little room. [workshop/workshop]</extracomment>
        <translation>はりつけ</translation>
    </message>
    <message>
        <source>Wipe</source>
        <extracomment>A button: rub out the whole drawing. There is little room. [workshop/workshop]</extracomment>
        <translation>けす</translation>
    </message>
    <message>
        <source>Layers</source>
        <extracomment>Before the numbers 1 to 4: how many layers high the area is filled. [workshop/workshop]</extracomment>
        <translation>だんの数</translation>
    </message>
    <message>
        <source>Pieces</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [workshop/workshop, cards/choice_list, widgets/look_chooser]</extracomment>
        <translation>ピース</translation>
    </message>
    <message>
        <source>Choices of pieces</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>ピースの組み合わせ</translation>
    </message>
    <message>
        <source>Pieces apart</source>
        <extracomment>A tick box: draw the solution with gaps between its pieces. [workshop/workshop]</extracomment>
        <translation>ばらばらにする</translation>
    </message>
    <message>
        <source>Previous solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>前の答え</translation>
    </message>
    <message>
        <source>Next solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>つぎの答え</translation>
    </message>
    <message>
        <source>Add to card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>カードに入れる</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>A button: play this task. There is little room. [workshop/workshop]</extracomment>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>My card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>わたしのカード</translation>
    </message>
    <message>
        <source>The card’s name</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>カードの名前</translation>
    </message>
    <message>
        <source>Save card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>ほぞん</translation>
    </message>
    <message>
        <source>Draw an area on the squares. Pick what fills it, then play it or put it on a card.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>マスにわくをかきましょう。ピースをえらんだら、あそんだり、カードに入れたりできます。</translation>
    </message>
    <message>
        <source>Click to take it off the card</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>クリックでカードから外します</translation>
    </message>
    <message>
        <source>Your card has room for six tasks.</source>
        <extracomment>[workshop/workshop]</extracomment>
        <translation>カードには、もんだいが6つ入ります。</translation>
    </message>
    <message>
        <source>The die shows {face}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>サイコロの目は{face}。</translation>
    </message>
    <message>
        <source>On display: {display} of each. In the bag: {bag}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>ほう石おきば：{display}こずつ。ふくろの中：{bag}こ。</translation>
    </message>
    <message>
        <source>Your hand is empty.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>何ももっていません。</translation>
    </message>
    <message>
        <source>In your hand: {piece}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>もっているもの：{piece}。</translation>
    </message>
    <message>
        <source>It is beside the card.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>カードの外にあります。</translation>
    </message>
    <message>
        <source>It is at {squares}.</source>
        <extracomment>{squares} is a list such as &quot;bottom: A1 B1; top: A1&quot;. [table/narration]</extracomment>
        <translation>場しょは {squares} です。</translation>
    </message>
    <message numerus="yes">
        <source>{n} cubes do not fit.</source>
        <extracomment>For one: “{n} cube does not fit.” [table/narration]</extracomment>
        <translation>
            <numerusform>キューブが{n}こ入りません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left to fill: {squares}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>のこりのマス：{squares}。</translation>
    </message>
    <message>
        <source>The area is full.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>わくはぜんぶうまりました。</translation>
    </message>
    <message>
        <source>On the table: {pieces}.</source>
        <extracomment>[table/narration]</extracomment>
        <translation>テーブルの上：{pieces}。</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>The colour of a piece, for screen readers, as in &quot;piece 2, red, 4 cubes&quot;. [table/narration]</extracomment>
        <translation>赤</translation>
    </message>
    <message>
        <source>dark red</source>
        <extracomment>[table/narration]</extracomment>
        <translation>こい赤</translation>
    </message>
    <message>
        <source>green</source>
        <extracomment>[table/narration]</extracomment>
        <translation>みどり</translation>
    </message>
    <message>
        <source>pale green</source>
        <extracomment>[table/narration]</extracomment>
        <translation>うすいみどり</translation>
    </message>
    <message>
        <source>blue</source>
        <extracomment>[table/narration]</extracomment>
        <translation>青</translation>
    </message>
    <message>
        <source>dark blue</source>
        <extracomment>[table/narration]</extracomment>
        <translation>こい青</translation>
    </message>
    <message>
        <source>yellow</source>
        <extracomment>[table/narration]</extracomment>
        <translation>黄色</translation>
    </message>
    <message>
        <source>pale yellow</source>
        <extracomment>[table/narration]</extracomment>
        <translation>うすい黄色</translation>
    </message>
    <message numerus="yes">
        <source>piece {number}, {colour}, {n} cubes</source>
        <extracomment>For one: “piece {number}, {colour}, {n} cube” [table/narration]</extracomment>
        <translation>
            <numerusform>ピース{number}、{colour}、キューブ{n}こ</numerusform>
        </translation>
    </message>
    <message>
        <source>Build this task on your card.</source>
        <extracomment>[table/real_station, phone]</extracomment>
        <translation>カードのこのもんだいを組み立てます。</translation>
    </message>
    <message>
        <source>Race {name}</source>
        <extracomment>A button: build today&apos;s task while a recording of that player builds it too. [building/solver_button]</extracomment>
        <translation>{name}さんときょうそう</translation>
    </message>
    <message>
        <source>Your first run sets the record.</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>1回目がそのままきろくになります。</translation>
    </message>
    <message>
        <source>You are past the record!</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>きろくをこえました！</translation>
    </message>
    <message>
        <source>Go and beat it!</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>きろくをこえよう！</translation>
    </message>
    <message>
        <source>{time} ahead of the record</source>
        <extracomment>{time} is such as &quot;4.5 s&quot;. [building/run_board]</extracomment>
        <translation>きろくより{time}早い</translation>
    </message>
    <message>
        <source>{time} behind the record</source>
        <extracomment>{time} is such as &quot;4.5 s&quot;. [building/run_board]</extracomment>
        <translation>きろくより{time}おそい</translation>
    </message>
    <message>
        <source>Tasks solved</source>
        <extracomment>[building/run_board]</extracomment>
        <translation>といたもんだい</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>The best result so far. [building/run_board]</extracomment>
        <translation>きろく</translation>
    </message>
    <message>
        <source>The build</source>
        <extracomment>The pieces as they are put together, for screen readers. [building/space_view]</extracomment>
        <translation>作った形</translation>
    </message>
    <message>
        <source>Drag it to look round.</source>
        <extracomment>[building/space_view]</extracomment>
        <translation>ドラッグすると見回せます。</translation>
    </message>
    <message>
        <source>Turn the piece</source>
        <extracomment>[building/turn_pad, phone]</extracomment>
        <translation>ピースを回す</translation>
    </message>
    <message>
        <source>Drag the piece here to tumble it.</source>
        <extracomment>[building/turn_pad]</extracomment>
        <translation>ここでピースをドラッグすると、ころがせます。</translation>
    </message>
    <message>
        <source>“Another way” for {name}</source>
        <extracomment>A tick box: whether this player has the button &quot;Another way&quot; beside the table. [controller/preferences]</extracomment>
        <translation>{name}さんの「べつのむき」</translation>
    </message>
    <message>
        <source>This computer cannot speak</source>
        <extracomment>Under &quot;Read aloud to…&quot;: the computer&apos;s speech service is not installed, or is stuck. [buttons/read_aloud_box]</extracomment>
        <translation>このコンピューターは話せません</translation>
    </message>
    <message>
        <source>No voice for this language</source>
        <extracomment>A tick box: the phone speaks the game&apos;s instructions, for a child who cannot read yet. [buttons/read_aloud_box, phone]</extracomment>
        <translation>この言ばの声がありません</translation>
    </message>
    <message>
        <source>Read aloud to {name}</source>
        <extracomment>A tick box: the computer&apos;s voice reads the game&apos;s words to this player. [buttons/read_aloud_box]</extracomment>
        <translation>読みあげ（{name}）</translation>
    </message>
    <message>
        <source>Task with {pieces}</source>
        <extracomment>For screen readers. {pieces} is a list of names. [cards/card_grid]</extracomment>
        <translation>{pieces} のもんだい</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A button. [cards/code_box, phone]</extracomment>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Code for a friend:</source>
        <extracomment>[cards/code_box]</extracomment>
        <translation>友だちに教えるコード：</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>[cards/code_box, phone]</extracomment>
        <translation>コピーずみ</translation>
    </message>
    <message>
        <source>Like the box</source>
        <extracomment>A match by the rules of the board game, where everyone picks a level. [cards/rules_panel]</extracomment>
        <translation>いつものルール</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds, as short as can be. [table/phrases, cards/rules_panel, phone]</extracomment>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>No lucky draws</source>
        <extracomment>A house rule: nobody draws a gem from the bag, so only the places count. [cards/rules_panel]</extracomment>
        <translation>くじ引きなし</translation>
    </message>
    <message>
        <source>Nobody draws from the bag, so only the places count.</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>ふくろから引かないので、じゅんいだけできまります。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Everyone gets cards that suit their own pace, so anyone can win.</source>
        <extracomment>[cards/rules_panel]</extracomment>
        <translation>自分のはやさに合ったカードなので、だれにでもかつチャンスがあります。</translation>
    </message>
    <message>
        <source>The stop before it opens this one.</source>
        <extracomment>Stops are places on the journey&apos;s map. [widgets/land_map]</extracomment>
        <translation>前のステージをクリアするとひらきます。</translation>
    </message>
    <message>
        <source>Wood</source>
        <extracomment>A look for the table. [widgets/look_chooser]</extracomment>
        <translation>木</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>すなはま</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>おしろ</translation>
    </message>
    <message>
        <source>Magic carpet</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>じゅうたん</translation>
    </message>
    <message>
        <source>Starry sky</source>
        <extracomment>[widgets/look_chooser]</extracomment>
        <translation>星空</translation>
    </message>
    <message>
        <source>Plain</source>
        <extracomment>A look for the pieces: no decoration. [widgets/look_chooser]</extracomment>
        <translation>シンプル</translation>
    </message>
    <message>
        <source>Stitches</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>ぬい目</translation>
    </message>
    <message>
        <source>Rivets</source>
        <extracomment>A look for the pieces: a rivet in each corner. [widgets/look_chooser]</extracomment>
        <translation>リベット</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Jewels</source>
        <extracomment>A look for the pieces. [widgets/look_chooser]</extracomment>
        <translation>キラキラ</translation>
    </message>
    <message>
        <source>Tables</source>
        <extracomment>Looks for the table that is played on. [widgets/look_chooser]</extracomment>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Points open these. You never have to pay with gems.</source>
        <extracomment>&quot;These&quot; are new looks for the table and the pieces. [widgets/look_chooser]</extracomment>
        <translation>点がたまるとつかえます。ほう石はへりません。</translation>
    </message>
    <message>
        <source>QR code to join the table</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>さんかするための QR コード</translation>
    </message>
    <message>
        <source>Or type this into a browser:</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>ブラウザーにこれを入れてもひらけます：</translation>
    </message>
    <message>
        <source>Nobody yet? Phones must be on this computer’s Wi-Fi, not a guest one, and the firewall must let the game in.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>だれも来ませんか？スマホを、このパソコンと同じ Wi-Fi（ゲスト用はだめ）につないでください。ファイアウォールのきょかもいります。</translation>
    </message>
    <message>
        <source>If a phone asks about “Nearby devices”, or warns you, let it go on.</source>
        <extracomment>&quot;Nearby devices&quot; is Android&apos;s name for a permission. Safari warns that the page is not secure. [people/invitation]</extracomment>
        <translation>スマホに「ふきんのデバイス」やちゅういが出たら、そのまますすめます。</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same Wi-Fi.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>同じ Wi-Fi のスマホで読みとってください。</translation>
    </message>
    <message>
        <source>There is no higher rank!</source>
        <extracomment>[people/rank]</extracomment>
        <translation>いちばん上のランクです！</translation>
    </message>
    <message>
        <source>Next rank: {rank}</source>
        <extracomment>[people/rank]</extracomment>
        <translation>つぎのランク：{rank}</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <extracomment>Take this player away from the table. [people/seat_card]</extracomment>
        <translation>このせきをあける</translation>
    </message>
    <message>
        <source>Press a pad’s button</source>
        <extracomment>On a free seat: press a gamepad&apos;s button to sit down here. [people/seat_card]</extracomment>
        <translation>ボタンをおしてさんか</translation>
    </message>
    <message>
        <source>Add a phone</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>スマホをふやす</translation>
    </message>
    <message>
        <source>Somebody else instead of {name}</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>{name}さんをほかの人にかえる</translation>
    </message>
    <message>
        <source>Add a player</source>
        <extracomment>[people/seat_card]</extracomment>
        <translation>プレイヤーをふやす</translation>
    </message>
    <message>
        <source>Small child</source>
        <extracomment>A player of about four to seven, who may not read yet. [people/start_chooser, phone]</extracomment>
        <translation>小さい子</translation>
    </message>
    <message>
        <source>Child</source>
        <extracomment>[people/start_chooser, phone]</extracomment>
        <translation>子ども</translation>
    </message>
    <message>
        <source>Grown-up</source>
        <extracomment>[people/start_chooser, phone]</extracomment>
        <translation>おとな</translation>
    </message>
    <message>
        <source>Mean solving time over the days, in seconds</source>
        <extracomment>[widgets/plots]</extracomment>
        <translation>日ごとのへいきんタイム（びょう）</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <extracomment>[alone/practice, table/guest_lobby, view/words]</extracomment>
        <translation>レベル{level}</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>For one: “{n} point” [table/guest_tiles, view/words]</extracomment>
        <translation>
            <numerusform>{n}点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tasks</source>
        <extracomment>For one: “{n} task” [view/words]</extracomment>
        <translation>
            <numerusform>{n}もん</numerusform>
        </translation>
    </message>
    <message>
        <source>Task {number} of {tasks}</source>
        <extracomment>[alone/duel]</extracomment>
        <translation>もんだい{number}/{tasks}</translation>
    </message>
    <message>
        <source>{name} challenges you!</source>
        <extracomment>[alone/challenge_race, view/words, network/challenge_page, phone]</extracomment>
        <translation>{name}からのちょうせんじょうです！</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>1番</translation>
    </message>
    <message>
        <source>2nd</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>2番</translation>
    </message>
    <message>
        <source>3rd</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>3番</translation>
    </message>
    <message>
        <source>4th</source>
        <extracomment>Places in a round, as short as can be. [table/seat_words]</extracomment>
        <translation>4番</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>[view/phrasing]</extracomment>
        <translation>プレイヤー{number}</translation>
    </message>
    <message>
        <source>ruby</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>ルビー</translation>
    </message>
    <message>
        <source>sapphire</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>サファイア</translation>
    </message>
    <message>
        <source>emerald</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>エメラルド</translation>
    </message>
    <message>
        <source>amber</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>コハク</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <extracomment>The name of the slowest computer rival. The other four are animals too. [view/phrasing, phone]</extracomment>
        <translation>カメ</translation>
    </message>
    <message>
        <source>Warthog</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>イボイノシシ</translation>
    </message>
    <message>
        <source>Zebra</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>シマウマ</translation>
    </message>
    <message>
        <source>Gazelle</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>ガゼル</translation>
    </message>
    <message>
        <source>Cheetah</source>
        <extracomment>[view/phrasing, phone]</extracomment>
        <translation>チーター</translation>
    </message>
    <message>
        <source>The deck</source>
        <extracomment>The game&apos;s own 144 cards. [view/words]</extracomment>
        <translation>きほんのカード</translation>
    </message>
    <message>
        <source>Endless cards</source>
        <extracomment>[view/words]</extracomment>
        <translation>むげんカード</translation>
    </message>
    <message>
        <source>Five pieces</source>
        <extracomment>A kind of cards, whose tasks have five pieces. [view/words]</extracomment>
        <translation>5ピース</translation>
    </message>
    <message>
        <source>Three layers</source>
        <extracomment>A kind of cards, whose tasks are three layers high. [view/words]</extracomment>
        <translation>3だん</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <extracomment>[view/words]</extracomment>
        <translation>クラシックピース</translation>
    </message>
    <message>
        <source>Spin left</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>左に回す</translation>
    </message>
    <message>
        <source>Spin right</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>右に回す</translation>
    </message>
    <message>
        <source>Tip away</source>
        <extracomment>Roll the piece over, away from the player. [view/words, phone]</extracomment>
        <translation>おくにたおす</translation>
    </message>
    <message>
        <source>Tip towards you</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>手前にたおす</translation>
    </message>
    <message>
        <source>Tip left</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>左にたおす</translation>
    </message>
    <message>
        <source>Tip right</source>
        <extracomment>[view/words, phone]</extracomment>
        <translation>右にたおす</translation>
    </message>
    <message>
        <source>Play-off</source>
        <extracomment>[table/seat_words]</extracomment>
        <translation>けっていせん</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <extracomment>[table/seat_words, phone]</extracomment>
        <translation>ラウンド{number}／{rounds}</translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes</source>
        <extracomment>For one: “{n} minute” [view/words]</extracomment>
        <translation>
            <numerusform>{n}分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Most tasks in {n} minutes</source>
        <extracomment>For one: “Most tasks in {n} minute” [table/phrases]</extracomment>
        <translation>
            <numerusform>{n}分で何もんとける？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fastest {n} tasks</source>
        <extracomment>For one: “Fastest {n} task” [table/phrases]</extracomment>
        <translation>
            <numerusform>{n}もんの早とき</numerusform>
        </translation>
    </message>
    <message>
        <source>This is an unofficial fan project. Ubongo 3D Family is a game by Grzegorz Rejchtman, and Ubongo is a trademark of its publisher, KOSMOS. Neither has any part in this program. Its cards, pictures, sounds and words are its own.</source>
        <extracomment>[view/words]</extracomment>
        <translation>これはファンが作った、ひこうしきのゲームです。Ubongo 3D Family は Grzegorz Rejchtman さんのゲームで、Ubongo ははつ売元 KOSMOS のしょうひょうです。どちらも、このプログラムにはかかわっていません。カード、絵、音、ことばは、このプログラムのオリジナルです。</translation>
    </message>
    <message>
        <source>something in it is missing or wrong: {why}</source>
        <extracomment>An error: no capital, no full stop. About a JSON file. {why} is in English, and names the place in the file. [content/codec]</extracomment>
        <translation>たりないところか、まちがいがあります: {why}</translation>
    </message>
    <message>
        <source>{name} cannot name a piece: use letters and digits, with no comma</source>
        <extracomment>An error: no capital, no full stop. [content/codec]</extracomment>
        <translation>「{name}」はピースの名前にできません。コンマなしで、文字と数字をつかってください</translation>
    </message>
    <message>
        <source>each of the die&apos;s six faces must lead to one task</source>
        <extracomment>An error: no capital, no full stop. [content/codec, puzzle/card]</extracomment>
        <translation>サイコロの6つの目それぞれに、もんだいが1つひつようです</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>An error: no capital, no full stop. {cause} is another error, such as &quot;it is empty&quot;, in which &quot;it&quot; is this file. [content/text, files/backup_file]</extracomment>
        <translation>{file}：{cause}</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>これはファイルではなく、フォルダーです</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>そのファイルはありません</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>これは、ふつうのファイルではありません</translation>
    </message>
    <message>
        <source>it cannot be read ({why})</source>
        <extracomment>An error: no capital, no full stop. [content/text, files/backup_file]</extracomment>
        <translation>読みこめません（{why}）</translation>
    </message>
    <message>
        <source>this is a picture, not a text file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>これはテキストファイルではなく、絵のファイルです</translation>
    </message>
    <message>
        <source>this is a workbook or an archive: save it as CSV or plain text</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>これはブックか、あっしゅくファイルです。CSV かテキストでほぞんしてください</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>これはテキストファイルではありません</translation>
    </message>
    <message>
        <source>it is empty</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a file. [content/text]</extracomment>
        <translation>中みが空っぽです</translation>
    </message>
    <message>
        <source>it is past the limit of {size} KiB</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a file, or pasted text. [content/text]</extracomment>
        <translation>大きすぎます。{size} KiB までです</translation>
    </message>
    <message>
        <source>line {line} has a letter that cannot be read: save the file as UTF-8</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>{line}行目に読めない文字があります。UTF-8 でほぞんしてください</translation>
    </message>
    <message>
        <source>line {line} is not valid JSON ({why})</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>{line}行目が正しい JSON ではありません（{why}）</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>JSON の入れ子がふかすぎます</translation>
    </message>
    <message>
        <source>a number in it is far too long</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>長すぎる数が入っています</translation>
    </message>
    <message>
        <source>the key {key} is repeated</source>
        <extracomment>An error: no capital, no full stop. [content/text]</extracomment>
        <translation>キー {key} が2回いじょう出てきます</translation>
    </message>
    <message>
        <source>no card has the ID {id}: check each letter</source>
        <extracomment>An error: no capital, no full stop. [cards/card_ids]</extracomment>
        <translation>{id} という番ごうのカードはありません。一文字ずつたしかめてください</translation>
    </message>
    <message>
        <source>the code is empty</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>コードが空っぽです</translation>
    </message>
    <message>
        <source>that is too long to be a task code</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>もんだいのコードにしては長すぎます</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>&quot;Difficulty&quot; stands above numbers from 1 to 12. The column is narrow. [cards/choice_list]</extracomment>
        <translation>むずかしさ</translation>
    </message>
    <message>
        <source>Who has beaten whom, and the last matches</source>
        <extracomment>[people/family_table]</extracomment>
        <translation>かちまけと、さいきんのたいせん</translation>
    </message>
    <message>
        <source>a task code never has {letter} in it</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>もんだいのコードに「{letter}」は入りません</translation>
    </message>
    <message>
        <source>this code comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>このコードは、新しいバージョンのゲームのものです</translation>
    </message>
    <message>
        <source>this code has a slip in it: a letter is wrong, missing or one too many</source>
        <extracomment>An error: no capital, no full stop. [cards/codes]</extracomment>
        <translation>コードにまちがいがあります。文字がちがうか、足りないか、多すぎます</translation>
    </message>
    <message>
        <source>there is no level {level}: the levels are 1 to 4</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>レベル{level}はありません。レベルは1から4までです</translation>
    </message>
    <message>
        <source>there is no strength {strength}: the strengths are 1 to 5</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>強さ{strength}はありません。強さは1から5までです</translation>
    </message>
    <message>
        <source>only a rival can be made as good as a player</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>プレイヤーと同じ強さにできるのは、ライバルだけです</translation>
    </message>
    <message>
        <source>there is no step {step}: the steps are 1 to 12</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>ステップ{step}はありません。ステップは1から12までです</translation>
    </message>
    <message>
        <source>a match needs 2 to 4 seats, not {count}</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>たいせんは2人から4人です。{count}人ではできません</translation>
    </message>
    <message>
        <source>a match needs 3, 5 or 9 rounds, some sand, and the youngest at the table</source>
        <extracomment>An error: no capital, no full stop. [play/match]</extracomment>
        <translation>たいせんには、ラウンド数（3、5、9）、すな時計の時間、いちばん年下の人がひつようです</translation>
    </message>
    <message>
        <source>nobody solved in {count} play-offs: these rivals need more than {seconds} s of sand</source>
        <extracomment>An error: no capital, no full stop. [play/report]</extracomment>
        <translation>けっていせんを{count}回しても、だれもとけませんでした。このライバルには{seconds}びょうより長い時間がいります</translation>
    </message>
    <message>
        <source>the area has no squares</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space, files/area_file]</extracomment>
        <translation>わくにマスがありません</translation>
    </message>
    <message>
        <source>the area is {width} x {depth} squares, past the limit of {most} x {most}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space]</extracomment>
        <translation>わくが{width}×{depth}マスあります。{most}×{most}までにしてください</translation>
    </message>
    <message>
        <source>{layers} layers are past the limit: use 1 to {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many layers (5)&quot;. [puzzle/space]</extracomment>
        <translation>{layers}だんにはできません。1から{most}までにしてください</translation>
    </message>
    <message>
        <source>{cubes} cubes to fill are past the limit of {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many cubes (34)&quot;. [puzzle/space]</extracomment>
        <translation>うめるキューブが多すぎます（{cubes}こ）。{most}こまでです</translation>
    </message>
    <message>
        <source>the pieces&apos; cubes ({cubes}) do not match the cubes to fill ({room})</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>ピースのキューブの数（{cubes}）と、うめるキューブの数（{room}）が合いません</translation>
    </message>
    <message>
        <source>Layer</source>
        <extracomment>Before the numbers 1 to 8: which layer of a figure is being drawn. There is little room. [workshop/workshop]</extracomment>
        <translation>かくだん</translation>
    </message>
    <message>
        <source>unknown set {name}: use family, classic, soma or the path of a file</source>
        <extracomment>An error: no capital, no full stop. The words family, classic and soma are typed, so they stay in English. [content/box]</extracomment>
        <translation>{name} というセットはありません。family か classic、soma か、ファイルのパスを入れてください</translation>
    </message>
    <message>
        <source>the tasks of a card must share one area</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>1まいのカードのもんだいは、同じわくにしてください</translation>
    </message>
    <message>
        <source>a card holds one to six tasks</source>
        <extracomment>An error: no capital, no full stop. [puzzle/card]</extracomment>
        <translation>カードに入るもんだいは、1つから6つまでです</translation>
    </message>
    <message>
        <source>{mark} cannot stand in a drawing: use # for a square and . for none</source>
        <extracomment>An error: no capital, no full stop. [puzzle/drawing]</extracomment>
        <translation>図に「{mark}」はつかえません。マスは「#」、マスなしは「.」にしてください</translation>
    </message>
    <message>
        <source>piece {name} has the unknown colour {colour}: use red, green, blue or yellow</source>
        <extracomment>An error: no capital, no full stop. The four colours are typed in a file, so they stay in English. [puzzle/pieces]</extracomment>
        <translation>ピース {name} の色「{colour}」はつかえません。red、green、blue、yellow のどれかにしてください</translation>
    </message>
    <message>
        <source>piece {name} has no cubes</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>ピース {name} にキューブがありません</translation>
    </message>
    <message>
        <source>piece {name} is past the limit of {most} cubes</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>ピース {name} のキューブが多すぎます。{most}こまでです</translation>
    </message>
    <message>
        <source>piece {name} is in several parts: join its cubes face to face</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>ピース {name} がばらばらです。キューブのめんとめんをつなげてください</translation>
    </message>
    <message>
        <source>the set has no pieces</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>セットにピースがありません</translation>
    </message>
    <message>
        <source>unknown piece {name}: the set has {known}</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>{name} というピースはありません。セットにあるのは {known} です</translation>
    </message>
    <message>
        <source>{count} pieces are past the limit of {most}</source>
        <extracomment>An error: no capital, no full stop. Any number may come: word it to suit all, as in &quot;too many pieces (17)&quot;. [puzzle/pieces]</extracomment>
        <translation>ピースが多すぎます（{count}こ）。{most}こまでです</translation>
    </message>
    <message>
        <source>the piece name {name} is repeated</source>
        <extracomment>An error: no capital, no full stop. [puzzle/pieces]</extracomment>
        <translation>{name} という名前のピースが2ついじょうあります</translation>
    </message>
    <message>
        <source>the figure’s layers ({drawn}) do not match the layers asked for ({layers})</source>
        <extracomment>An error: no capital, no full stop. [puzzle/space]</extracomment>
        <translation>かたちのだんの数（{drawn}）が、指定した数（{layers}）と合いません</translation>
    </message>
    <message>
        <source>the search would pass the limit of 1 GiB of memory: try fewer pieces or squares</source>
        <extracomment>An error: no capital, no full stop. [solver/budget]</extracomment>
        <translation>さがすのに 1 GiB より多いメモリがいります。ピースかマスをへらしてください</translation>
    </message>
    <message>
        <source>the table cannot listen on {address}: {why}</source>
        <extracomment>An error: no capital, no full stop. [network/addresses]</extracomment>
        <translation>{address} でテーブルをひらけません：{why}</translation>
    </message>
    <message>
        <source>Something went wrong, and it is not your fault. You can go on playing.</source>
        <extracomment>[startup/crashes]</extracomment>
        <translation>うまくいかないことがありましたが、あなたのせいではありません。つづけてあそべます。</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <extracomment>[startup/crashes]</extracomment>
        <translation>くわしいことは「{file}」に書いてあります。</translation>
    </message>
    <message>
        <source>The game needs OpenGL 3.2, and this computer does not offer it, not even in software. Update the graphics driver.</source>
        <extracomment>[startup/opengl]</extracomment>
        <translation>このゲームには OpenGL 3.2 がひつようですが、このパソコンではソフトウェアでもつかえません。グラフィックドライバーを新しくしてください。</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu: {command}</source>
        <extracomment>[startup/opengl]</extracomment>
        <translation>Debian や Ubuntu では：{command}</translation>
    </message>
    <message>
        <source>line {line}: {mark} is neither a square (# x o 1) nor a gap (. - _ 0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_file, files/figure_file]</extracomment>
        <translation>{line}行目：「{mark}」は、マス（# x o 1）でも、すきま（. - _ 0）でもありません</translation>
    </message>
    <message>
        <source>line {line} holds several rows, so the lines may be layers: draw only the bottom layer, with one row in each line</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>{line}行目にマスのならびがいくつもあり、行が「だん」なのかもしれません。いちばん下のだんだけを、1行に1れつずつ書いてください</translation>
    </message>
    <message>
        <source>line {line} is empty: remove it, or write . in it for a row with no squares</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/area_file]</extracomment>
        <translation>{line}行目が空です。けすか、マスのない行なら「.」を書いてください</translation>
    </message>
    <message>
        <source>line {line}: the cell {cell} holds more than one mark</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>{line}行目：セル「{cell}」に、しるしが2ついじょうあります</translation>
    </message>
    <message>
        <source>line {line} is indented unlike the others: start it with . if that is a gap</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/area_file, files/figure_file]</extracomment>
        <translation>{line}行目だけ、書きはじめがずれています。すきまなら「.」ではじめてください</translation>
    </message>
    <message>
        <source>line {line}: the spaces may be gaps or only part the squares: write . for a gap, or no spaces</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>{line}行目：スペースが、すきまなのか、くぎりなのかわかりません。すきまは「.」にするか、スペースをなくしてください</translation>
    </message>
    <message>
        <source>line {line}: {mark} may be a square or a gap here: write . for a gap</source>
        <extracomment>An error: no capital, no full stop. [files/area_file]</extracomment>
        <translation>{line}行目：「{mark}」がマスなのか、すきまなのかわかりません。すきまは「.」にしてください</translation>
    </message>
    <message>
        <source>line {line} may be a title or a row: remove it, or draw it like the rest</source>
        <extracomment>An error: no capital, no full stop. [files/area_lines]</extracomment>
        <translation>{line}行目がタイトルなのか、マスなのかわかりません。けすか、ほかの行と同じように書いてください</translation>
    </message>
    <message>
        <source>line {line}: {text} is not a pair of whole numbers like (2,0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>{line}行目：「{text}」は、(2,0)のようなせい数の組ではありません</translation>
    </message>
    <message>
        <source>line {line}: the square {pair} is listed twice</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>{line}行目：マス{pair}が2回出てきます</translation>
    </message>
    <message>
        <source>line {line} may list squares or rows: write squares in round brackets, like (1,0)</source>
        <extracomment>An error: no capital, no full stop. [files/area_pairs]</extracomment>
        <translation>{line}行目がマスなのか、行なのかわかりません。マスは(1,0)のように丸かっこで書いてください</translation>
    </message>
    <message>
        <source>this backup comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>このバックアップは、新しいバージョンのゲームのものです</translation>
    </message>
    <message>
        <source>the game is using this file: pick another</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>このファイルはゲームがつかっています。ほかのファイルをえらんでください</translation>
    </message>
    <message>
        <source>this is not a backup of the game</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>これは、このゲームのバックアップではありません</translation>
    </message>
    <message>
        <source>your results are from a later version of the game: use that one</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>せいせきは、新しいバージョンのゲームのものです。そちらをつかってください</translation>
    </message>
    <message>
        <source>another program is using your results: close it, and try again</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>ほかのプログラムがせいせきをつかっています。それをとじて、もう一回ためしてください</translation>
    </message>
    <message>
        <source>nothing can be saved just now, so nothing was changed</source>
        <extracomment>An error: no capital, no full stop. [files/backup_file]</extracomment>
        <translation>今はほぞんできないので、何もかえていません</translation>
    </message>
    <message>
        <source>this card comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/card_file]</extracomment>
        <translation>このカードは、新しいバージョンのゲームのものです</translation>
    </message>
    <message>
        <source>this challenge comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>このちょうせんじょうは、新しいバージョンのゲームのものです</translation>
    </message>
    <message>
        <source>this challenge was cut short or changed on its way: ask for it again</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>このちょうせんじょうは、とちゅうで切れたか、かわっています。もういちどおくってもらってください</translation>
    </message>
    <message>
        <source>there is no challenge in it</source>
        <extracomment>An error: no capital, no full stop. [files/challenge_file]</extracomment>
        <translation>ちょうせんじょうが入っていません</translation>
    </message>
    <message>
        <source>line {line}: to part two layers, give + a line of its own</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>{line}行目: だんを分けるには、+ だけの行にしてください</translation>
    </message>
    <message>
        <source>line {line} is empty: remove it, or write + in it to part two layers</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>{line}行目が空です。消すか、だんを分けるなら + を書いてください</translation>
    </message>
    <message>
        <source>layer {number} is empty: draw it, or remove a +</source>
        <extracomment>An error: no capital, no full stop. The plus sign is a mark to type. [files/figure_file]</extracomment>
        <translation>{number}だん目が空です。かくか、+ を1つ消してください</translation>
    </message>
    <message>
        <source>line {line} has a tab, whose width is unknown: write . for a gap</source>
        <extracomment>An error: no capital, no full stop. The full stop is a mark to type. [files/figure_file]</extracomment>
        <translation>{line}行目に、はばのわからないタブがあります。すきまには . を書いてください</translation>
    </message>
    <message>
        <source>line {line}: {mark} is a fixed piece, which the game does not take: write o for a cube</source>
        <extracomment>An error: no capital, no full stop. [files/figure_file]</extracomment>
        <translation>{line}行目: {mark} はピースを固定しますが、このゲームではできません。キューブには o を書いてください</translation>
    </message>
    <message>
        <source>it has only comments, which # starts: write o for a cube</source>
        <extracomment>An error: no capital, no full stop. &quot;It&quot; is a .soma file. The signs # and o are typed. [files/figure_file]</extracomment>
        <translation># で始まるコメントしかありません。キューブには o を書いてください</translation>
    </message>
    <message>
        <source>there is no reply in that: one begins with UBONGO-REPLY</source>
        <extracomment>An error: no capital, no full stop. UBONGO-REPLY stays as it is. [files/reply_text]</extracomment>
        <translation>へんじが入っていません。へんじは UBONGO-REPLY ではじまります</translation>
    </message>
    <message>
        <source>that is too long to be a reply: copy only the one message</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>へんじにしては長すぎます。そのメッセージだけをコピーしてください</translation>
    </message>
    <message>
        <source>this reply was cut short or changed on its way: copy the whole message again</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>このへんじは、とちゅうで切れたか、かわっています。メッセージをぜんぶコピーしなおしてください</translation>
    </message>
    <message>
        <source>this reply comes from a later version of the game</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>このへんじは、新しいバージョンのゲームのものです</translation>
    </message>
    <message>
        <source>this reply is to a challenge that was not made here: paste it where that was made</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>このへんじのちょうせんじょうは、ここで作ったものではありません。作ったパソコンではりつけてください</translation>
    </message>
    <message>
        <source>this reply has a move that the rules do not allow</source>
        <extracomment>An error: no capital, no full stop. [files/reply_text]</extracomment>
        <translation>このへんじには、ルールでできないうごきが入っています</translation>
    </message>
    <message>
        <source>{file} is a folder</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>「{file}」はフォルダーです</translation>
    </message>
    <message>
        <source>{file} is there already: pick another name, or add --force</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>「{file}」はもうあります。べつの名前にするか、--force をつけてください</translation>
    </message>
    <message>
        <source>{file} cannot be written ({why})</source>
        <extracomment>An error: no capital, no full stop. [files/writing]</extracomment>
        <translation>「{file}」に書きこめません（{why}）</translation>
    </message>
    <message>
        <source>the moves of a build cannot be read: {why}</source>
        <extracomment>An error: no capital, no full stop. [storage/moves]</extracomment>
        <translation>ピースをうごかしたきろくが読めません：{why}</translation>
    </message>
    <message>
        <source>there is no daily task for {game}</source>
        <extracomment>An error: no capital, no full stop. [records/family]</extracomment>
        <translation>{game} には、今日のもんだいがありません</translation>
    </message>
    <message>
        <source>a kept game cannot be read: {why}</source>
        <extracomment>An error: no capital, no full stop. [storage/columns]</extracomment>
        <translation>とっておいたゲームが読めません：{why}</translation>
    </message>
    <message>
        <source>This computer is not on a network. Connect it to the phones’ Wi-Fi.</source>
        <extracomment>[people/invitation]</extracomment>
        <translation>このコンピューターはネットワークにつながっていません。スマホと同じWi-Fiにつないでください。</translation>
    </message>
    <message>
        <source>the drawing is past the limit of {most} marks</source>
        <extracomment>An error: no capital, no full stop. [puzzle/drawing]</extracomment>
        <translation>図が上限の{most}文字を超えています</translation>
    </message>
    <message>
        <source>this game is being played in another window: leave it there first</source>
        <extracomment>An error: no capital, no full stop. [storage/store]</extracomment>
        <translation>このゲームは、べつのウィンドウでひらいています。先にそちらをやめてください</translation>
    </message>
    <message>
        <source>this game is over: it was ended in another window</source>
        <extracomment>An error: no capital, no full stop. [storage/store]</extracomment>
        <translation>このゲームは、べつのウィンドウでおわりました</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>[phone]</extracomment>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Change your picture</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>絵をかえる</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <extracomment>[phone]</extracomment>
        <translation>先に名前を入れてください。</translation>
    </message>
    <message>
        <source>Try the controls</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>そうさをためす</translation>
    </message>
    <message numerus="yes">
        <source>{n} tasks. Can you build faster?</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>もんだいは{n}もんです。もっと早く作れますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Somebody else’s turn</source>
        <extracomment>In a challenge&apos;s menu: start it afresh, for another person. [phone]</extracomment>
        <translation>ほかの人にかわる</translation>
    </message>
    <message>
        <source>Copy this into a message. {name} pastes it into the game, and sees both builds.</source>
        <extracomment>[phone]</extracomment>
        <translation>これをコピーしておくってください。{name}がゲームにはりつけると、二人の作り方が見られます。</translation>
    </message>
    <message>
        <source>This browser will not copy it for you. Select all of the text, and copy it.</source>
        <extracomment>[phone]</extracomment>
        <translation>このブラウザではボタンでコピーできません。文字をぜんぶえらんでコピーしてください。</translation>
    </message>
    <message>
        <source>Share…</source>
        <extracomment>A button: opens the phone&apos;s list of apps that can send a message. [phone]</extracomment>
        <translation>アプリでおくる…</translation>
    </message>
    <message>
        <source>Your reply</source>
        <extracomment>[phone]</extracomment>
        <translation>あなたのへんじ</translation>
    </message>
    <message>
        <source>Send a reply</source>
        <extracomment>[phone]</extracomment>
        <translation>へんじをおくる</translation>
    </message>
    <message>
        <source>Build on the screen</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>がめんで組み立てる</translation>
    </message>
    <message>
        <source>No link to the computer. Keep building!</source>
        <extracomment>[phone]</extracomment>
        <translation>パソコンとつながっていません。そのまま作りましょう！</translation>
    </message>
    <message>
        <source>Looking for the computer…</source>
        <extracomment>[phone]</extracomment>
        <translation>パソコンをさがしています…</translation>
    </message>
    <message>
        <source>Drag it onto its see-through twin on the card.</source>
        <extracomment>[phone]</extracomment>
        <translation>カードの上の、すきとおったお手本までドラッグしましょう。</translation>
    </message>
    <message>
        <source>Take out the piece with the golden edge.</source>
        <extracomment>[phone]</extracomment>
        <translation>金色のふちのピースをとり出しましょう。</translation>
    </message>
    <message>
        <source>Well built! That is all there is to it.</source>
        <extracomment>[phone]</extracomment>
        <translation>おみごと！これであそべます。</translation>
    </message>
    <message>
        <source>The other piece is in the way. Drag it off the card, or undo.</source>
        <extracomment>[phone]</extracomment>
        <translation>ほかのピースがじゃまです。カードの外に出すか、元にもどしましょう。</translation>
    </message>
    <message>
        <source>Drag a piece onto the light area.</source>
        <extracomment>[phone]</extracomment>
        <translation>ピースを明るいわくにドラッグしましょう。</translation>
    </message>
    <message>
        <source>To turn the piece, drag its picture or click the arrows round it.</source>
        <extracomment>[phone]</extracomment>
        <translation>絵をドラッグするか、まわりの矢じるしをクリックすると、ピースを回せます。</translation>
    </message>
    <message>
        <source>To turn the piece, swipe over its picture.</source>
        <extracomment>[phone]</extracomment>
        <translation>絵をスワイプすると、ピースを回せます。</translation>
    </message>
    <message>
        <source>Now fill the rest, two layers high.</source>
        <extracomment>[phone]</extracomment>
        <translation>のこりも2だんにうめましょう。</translation>
    </message>
    <message>
        <source>“Another way” turns the piece so that it fits on that square.</source>
        <extracomment>[phone]</extracomment>
        <translation>「べつのむき」をおすと、そのマスに入るむきになります。</translation>
    </message>
    <message>
        <source>The computer does not answer</source>
        <extracomment>[phone]</extracomment>
        <translation>パソコンからへんじがありません</translation>
    </message>
    <message>
        <source>Are you on the same Wi-Fi?</source>
        <extracomment>[phone]</extracomment>
        <translation>同じ Wi-Fi につながっていますか？</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>A button: take the seat back from another tab of the browser. [phone]</extracomment>
        <translation>ここであそぶ</translation>
    </message>
    <message>
        <source>The game is open somewhere else</source>
        <extracomment>[phone]</extracomment>
        <translation>ほかのところでゲームがひらいています</translation>
    </message>
    <message>
        <source>Only the newest page plays.</source>
        <extracomment>[phone]</extracomment>
        <translation>あそべるのは、さいごにひらいたページだけです。</translation>
    </message>
    <message>
        <source>The computer does not answer. Are you on the same Wi-Fi?</source>
        <extracomment>[phone]</extracomment>
        <translation>パソコンからへんじがありません。同じ Wi-Fi につながっていますか？</translation>
    </message>
    <message>
        <source>Too many tries. Wait a minute, and try again.</source>
        <extracomment>[phone]</extracomment>
        <translation>まちがいが多すぎます。1分まってから、ためしてください。</translation>
    </message>
    <message>
        <source>That is not the code. Look at the computer’s screen.</source>
        <extracomment>[phone]</extracomment>
        <translation>コードがちがいます。パソコンの画めんを見てください。</translation>
    </message>
    <message>
        <source>You were away for a while, so your seat was freed.</source>
        <extracomment>[phone]</extracomment>
        <translation>しばらくいなかったので、せきがあきになりました。</translation>
    </message>
    <message>
        <source>Your seat has moved to another phone.</source>
        <extracomment>[phone]</extracomment>
        <translation>あなたのせきは、べつのスマホにうつりました。</translation>
    </message>
    <message>
        <source>That table has closed.</source>
        <extracomment>[table/guest_lobby, phone]</extracomment>
        <translation>そのテーブルはおわりました。</translation>
    </message>
    <message>
        <source>You have no seat at this table any more.</source>
        <extracomment>[phone]</extracomment>
        <translation>このテーブルには、もうあなたのせきがありません。</translation>
    </message>
    <message>
        <source>The match has begun.</source>
        <extracomment>[phone]</extracomment>
        <translation>たいせんはもうはじまっています。</translation>
    </message>
    <message>
        <source>All the seats are taken.</source>
        <extracomment>[phone]</extracomment>
        <translation>せきがいっぱいです。</translation>
    </message>
    <message>
        <source>The code on the computer’s screen</source>
        <extracomment>[phone]</extracomment>
        <translation>パソコンの画めんのコード</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button: take a seat at the table. [phone]</extracomment>
        <translation>さんかする</translation>
    </message>
    <message>
        <source>Which one are you?</source>
        <extracomment>[phone]</extracomment>
        <translation>あなたはどの人ですか？</translation>
    </message>
    <message>
        <source>Are you {name}?</source>
        <extracomment>[phone]</extracomment>
        <translation>{name}さんですか？</translation>
    </message>
    <message>
        <source>Yes, that is me</source>
        <extracomment>[phone]</extracomment>
        <translation>はい、そうです</translation>
    </message>
    <message>
        <source>Type the code first.</source>
        <extracomment>[phone]</extracomment>
        <translation>先にコードを入れてください。</translation>
    </message>
    <message>
        <source>Even race: the game picks tasks to suit each player, so levels do not count.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>ハンデせん：一人ひとりに合うもんだいが出ます。レベルはつかいません。</translation>
    </message>
    <message>
        <source>Fill the shape before the sand runs out!</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>すながおちきる前に、わくをうめましょう！</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {n} more players…</source>
        <extracomment>For one: “Waiting for {n} more player…” [table/guest_lobby]</extracomment>
        <translation>
            <numerusform>あと{n}人をまっています…</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: take back &quot;Ready&quot;. [table/guest_lobby]</extracomment>
        <translation>まだです</translation>
    </message>
    <message>
        <source>Is the game still open on the computer, and are you on the same Wi-Fi? This page keeps trying.</source>
        <extracomment>[phone]</extracomment>
        <translation>パソコンのゲームはひらいていますか？同じ Wi-Fi につながっていますか？つながるまでためします。</translation>
    </message>
    <message>
        <source>It does not know yet that you are leaving. This page keeps trying.</source>
        <extracomment>[phone]</extracomment>
        <translation>やめることが、まだつたわっていません。つながるまでためします。</translation>
    </message>
    <message>
        <source>The match is saved for later</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>たいせんはほぞんされました</translation>
    </message>
    <message>
        <source>When it goes on at the computer, this page finds your seat again.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>パソコンでつづきをはじめると、自分のせきにもどれます。</translation>
    </message>
    <message>
        <source>The game was ended at the computer.</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>パソコンでゲームがおわりになりました。</translation>
    </message>
    <message>
        <source>Join a new table</source>
        <extracomment>[table/guest_lobby]</extracomment>
        <translation>新しいテーブルへ</translation>
    </message>
    <message>
        <source>The match went on without you</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>たいせんは先にすすんでいます</translation>
    </message>
    <message>
        <source>Your seat and your gems are kept.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>せきとほう石は、そのままです。</translation>
    </message>
    <message>
        <source>I am back</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>ただいま</translation>
    </message>
    <message>
        <source>Every piece fits, but the computer does not know yet.</source>
        <extracomment>[phone]</extracomment>
        <translation>ぜんぶ入りましたが、パソコンにまだとどいていません。</translation>
    </message>
    <message>
        <source>{name} calls “Ubongo!”</source>
        <extracomment>Another player has just solved their task. [table/guest_match, phone]</extracomment>
        <translation>{name}さんが「Ubongo!」</translation>
    </message>
    <message>
        <source>A tie between {names}!</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>{names}が同点です！</translation>
    </message>
    <message>
        <source>Even race: quicker players get harder tasks, and may have to wait.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>ハンデせん：はやい人はもんだいがむずかしくなり、まつこともあります。</translation>
    </message>
    <message>
        <source>You are watching the play-off</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>けっていせんを見ています</translation>
    </message>
    <message>
        <source>The others are still building</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>ほかの人はまだ作っています</translation>
    </message>
    <message>
        <source>Look at the big screen!</source>
        <extracomment>The big screen is the computer&apos;s, which is about to show the result. [table/guest_match]</extracomment>
        <translation>大きい画面を見ましょう！</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>[phone]</extracomment>
        <translation>もう一回</translation>
    </message>
    <message numerus="yes">
        <source>or wait {n} seconds</source>
        <extracomment>Under the button &quot;Go on without…&quot;: the match does that by itself after this time. For one: “or wait {n} second” [table/guest_lobby]</extracomment>
        <translation>
            <numerusform>または{n}秒まつ</numerusform>
        </translation>
    </message>
    <message>
        <source>Piece by piece</source>
        <extracomment>[phone]</extracomment>
        <translation>1つずつ見る</translation>
    </message>
    <message>
        <source>Next piece</source>
        <extracomment>[phone]</extracomment>
        <translation>つぎのピース</translation>
    </message>
    <message>
        <source>Pull it apart</source>
        <extracomment>[phone]</extracomment>
        <translation>ばらばらにする</translation>
    </message>
    <message>
        <source>The match goes on</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>たいせんはつづきます</translation>
    </message>
    <message>
        <source>Your card is as you left it.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>カードはさっきのままです。</translation>
    </message>
    <message>
        <source>The sand stands still until the match goes on.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>たいせんがまたはじまるまで、すなは止まっています。</translation>
    </message>
    <message>
        <source>The others have a head start</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>ほかの人が先にスタートします</translation>
    </message>
    <message numerus="yes">
        <source>Your card turns up in {n} seconds.</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>あと{n}びょうでカードがめくれます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The others dropped out of the play-off.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>ほかの人がけっていせんからぬけました。</translation>
    </message>
    <message>
        <source>Well built, everyone.</source>
        <extracomment>[table/guest_match]</extracomment>
        <translation>みんな、よくできました。</translation>
    </message>
    <message>
        <source>See the last round</source>
        <extracomment>[table/guest_match, phone]</extracomment>
        <translation>さっきのラウンドを見る</translation>
    </message>
    <message>
        <source>This is a race in Ubongo, and it cannot run in a preview. Open the file in a browser on a computer, or in Chrome on Android. For an iPhone or iPad, ask the sender to put it on the web and send the link.</source>
        <extracomment>Shown where a challenge&apos;s file is only previewed, as on an iPhone. [network/challenge_page]</extracomment>
        <translation>これは Ubongo のちょうせんじょうで、プレビューではうごきません。パソコンのブラウザか、Android の Chrome でファイルをひらいてください。iPhone や iPad では、おくった人に、ウェブにのせてリンクをおくってもらってください。</translation>
    </message>
    <message>
        <source>This file was cut short on its way. Ask for it again.</source>
        <extracomment>[network/challenge_page]</extracomment>
        <translation>このファイルはとちゅうで切れています。もういちどおくってもらってください。</translation>
    </message>
    <message>
        <source>That is the sender’s name. Type one that tells you apart.</source>
        <extracomment>[phone]</extracomment>
        <translation>おくった人と同じ名前です。ちがう名前を入れてください。</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <extracomment>[phone]</extracomment>
        <translation>ラウンド{number}</translation>
    </message>
    <message>
        <source>{round} · Practice</source>
        <extracomment>[phone]</extracomment>
        <translation>{round}・れんしゅう</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds won</source>
        <extracomment>[phone]</extracomment>
        <translation>
            <numerusform>{n}ラウンドかち</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>[phone]</extracomment>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Only your first race counts, and your reply has that one.</source>
        <extracomment>[phone]</extracomment>
        <translation>かぞえるのは1回目だけです。へんじには1回目が入ります。</translation>
    </message>
    <message>
        <source>Race again</source>
        <extracomment>[phone]</extracomment>
        <translation>もういちど</translation>
    </message>
    <message>
        <source>You were on the right way.</source>
        <extracomment>[phone]</extracomment>
        <translation>そのちょうしでよかったよ。</translation>
    </message>
    <message>
        <source>Your solve in round {number} reached the computer too late.</source>
        <extracomment>[phone]</extracomment>
        <translation>ラウンド{number}のこたえは、パソコンにとどくのがおそすぎました。</translation>
    </message>
    <message>
        <source>No link to the computer. Your time is kept.</source>
        <extracomment>[phone]</extracomment>
        <translation>パソコンとつながっていません。タイムはおぼえています。</translation>
    </message>
    <message>
        <source>{name} has a seat at the computer. Choose “Phone” for it there.</source>
        <extracomment>[phone]</extracomment>
        <translation>{name}のせきはパソコンにあります。パソコンで「スマホ」をえらんでください。</translation>
    </message>
    <message>
        <source>That seat is open on another phone. If it is yours, close the game there.</source>
        <extracomment>[phone]</extracomment>
        <translation>そのせきは、べつのスマホでひらいています。自分のせきなら、そちらでゲームをとじてください。</translation>
    </message>
    <message>
        <source>Is your seat open on another phone? Close the game there, and your picture shows here.</source>
        <extracomment>[phone]</extracomment>
        <translation>自分のせきをべつのスマホでひらいていますか？そちらでゲームをとじると、ここに自分の絵が出ます。</translation>
    </message>
    <message>
        <source>You can join when the next match is set up at the computer.</source>
        <extracomment>[phone]</extracomment>
        <translation>パソコンでつぎのたいせんのじゅんびがはじまったら、さんかできます。</translation>
    </message>
    <message>
        <source>This table has no other match.</source>
        <extracomment>[phone]</extracomment>
        <translation>このテーブルでは、つぎのたいせんはありません。</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <extracomment>[phone]</extracomment>
        <translation>たいせんはおわりました。</translation>
    </message>
    <message>
        <source>None of these</source>
        <extracomment>A button, under the pictures of players. [phone]</extracomment>
        <translation>どれでもない</translation>
    </message>
    <message>
        <source>No, I am somebody else</source>
        <extracomment>[phone]</extracomment>
        <translation>いいえ、べつの人です</translation>
    </message>
    <message>
        <source>Somebody with that name and this picture plays here already.</source>
        <extracomment>[phone]</extracomment>
        <translation>この名前と絵の人が、もうここであそんでいます。</translation>
    </message>
    <message>
        <source>Just practice: it does not count.</source>
        <extracomment>[phone]</extracomment>
        <translation>れんしゅうです。きろくにはなりません。</translation>
    </message>
    <message>
        <source>The game needs WebGL 2. Update the browser, try another one, or play at the computer.</source>
        <extracomment>[phone]</extracomment>
        <translation>このゲームには WebGL 2 がひつようです。ブラウザーを新しくするか、ほかのブラウザーやパソコンであそんでください。</translation>
    </message>
    <message>
        <source>This browser cannot draw in 3D</source>
        <extracomment>[phone]</extracomment>
        <translation>このブラウザーでは 3D がつかえません</translation>
    </message>
    <message>
        <source>The die shows {number}.</source>
        <extracomment>[phone]</extracomment>
        <translation>サイコロの目は{number}です。</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <extracomment>Read aloud for one of the pictures that a player can choose. [phone]</extracomment>
        <translation>絵{number}</translation>
    </message>
    <message>
        <source>Colour {number}</source>
        <extracomment>[phone]</extracomment>
        <translation>色{number}</translation>
    </message>
    <message>
        <source>Level (1 is easiest)</source>
        <extracomment>[phone]</extracomment>
        <translation>レベル（1がいちばんかんたん）</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again. Esc puts it back.</source>
        <extracomment>[phone]</extracomment>
        <translation>ドラッグするか、クリックでもって、クリックでおきます。Esc でもどせます。</translation>
    </message>
    <message>
        <source>Drag its picture, roll the wheel, or press Q, W, E, A, S or D.</source>
        <extracomment>[phone]</extracomment>
        <translation>絵のドラッグかホイール、または Q、W、E、A、S、D をつかいます。</translation>
    </message>
    <message>
        <source>Press F to see each way that the piece fits on a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>F をおすたびに、そのマスに入るむきにかわります。</translation>
    </message>
    <message>
        <source>Drag the bare table, or hold Shift and press the arrows. R resets the view.</source>
        <extracomment>[phone]</extracomment>
        <translation>テーブルをドラッグするか、Shift と矢じるしをおします。R で元にもどります。</translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, and Enter drops it.</source>
        <extracomment>[phone]</extracomment>
        <translation>数字かスペースでもち、矢じるしでうごかし、Enter でおきます。</translation>
    </message>
    <message>
        <source>Drag a piece, or tap it and then tap a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>ピースをドラッグするか、ピース、マスのじゅんにタップします。</translation>
    </message>
    <message>
        <source>Swipe over its picture, or tap the arrows.</source>
        <extracomment>[phone]</extracomment>
        <translation>絵をスワイプするか、矢じるしをタップします。</translation>
    </message>
    <message>
        <source>Tap it to see each way that the piece fits on a square.</source>
        <extracomment>[phone]</extracomment>
        <translation>タップするたびに、そのマスに入るむきにかわります。</translation>
    </message>
    <message>
        <source>Drag the bare table.</source>
        <extracomment>[phone]</extracomment>
        <translation>テーブルのあいたところをドラッグします。</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A tick box: the phone speaks the game&apos;s instructions, for a child who cannot read yet. [phone]</extracomment>
        <translation>読みあげ</translation>
    </message>
    <message>
        <source>Keep building</source>
        <extracomment>[alone/lone_table, table/guest_match, table/guest_team, match/round_end, phone]</extracomment>
        <translation>つづきをつくる</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>[phone]</extracomment>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>[phone]</extracomment>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Put it down</source>
        <extracomment>A small button, for the piece in hand: onto the card, or back among the waiting pieces. [phone]</extracomment>
        <translation>おく</translation>
    </message>
    <message>
        <source>Put it back</source>
        <extracomment>A small button, for the piece in hand: onto the card, or back among the waiting pieces. [phone]</extracomment>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Pieces in: {number} of {count}</source>
        <extracomment>Read aloud: how many pieces the other player has on their card. [phone]</extracomment>
        <translation>おいたピース：{count}このうち{number}こ</translation>
    </message>
</context>
</TS>
