<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs">
<context>
    <name>Ubongo</name>
    <message numerus="yes">
        <source>{n} pieces to go. Stuck? Lift one out again.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The crossed cubes don’t fit. Turn the piece, or try another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That piece is not in this task. Use the bright ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick that piece up first, and then it will turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the piece until it fits, and put it down on the light area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Drag the pieces onto the light area. Fill it {n} layers high.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pieces {pieces} cannot fill that area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far so good: this can be finished. Ask again for the next piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out the piece under the arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be finished as it is. Ask again to see which piece must come out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece under the arrow goes next. Ask again to have it turned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is now turned the right way. Ask again to see where it goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag it onto its see-through twin on the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pieces cannot fill this area at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you keep it, Continue on the home screen brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it for later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, roll the die!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} rolls the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first to solve wins the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One roll picks the task on everyone’s card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second chance: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has solved theirs, so the glass is turned once more. Your card is as you left it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the mouse. Your card shows when you turn the hourglass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then the sand starts to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone builds at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It’s a tie!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The leaders play it off with one more card each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The play-off decided it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well built, everyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sand ran out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up this turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Really give up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it without a hint next time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You took {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task of the day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is how it goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine fresh cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their results and records go too. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a match or solve a task, and your times and records show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results stay with the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody else has that name already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder}: the disk may be full, or the folder read-only. You can still play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file with your results was damaged. It is kept as {file}, and a new one is begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your results are from a later version of the game, so this one leaves them alone and saves nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a hint, this run sets no record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New record: {result}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the run?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time’s up: {result}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished in {result}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now try to beat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve a task to set your first record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old record was {result}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your record is {result}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock has stopped. Go on when you are ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch: the lowest piece goes in first. Click to skip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ubongo! Every piece fits. Click to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a match you do the same against the hourglass, and the fastest win gems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal: fill the light area two layers high. First, click a bright piece to pick it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin it: roll the mouse wheel, or press the Q or E button on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip it over: drag with the right mouse button, or press the W, A, S or D button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it over the light area, and click to put it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can always change your mind. Lift it again, and put it on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the bare table to look from another side. The eye button brings you back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low pieces go first. Drag the piece under the arrow onto its see-through twin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the next one. The little maps on the right show the bottom and the top layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the last piece yourself, until it matches its twin. It lands on top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are ready!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} choices of pieces fill it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing fits: no choice of pieces has exactly {cubes} cubes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits: one part stands alone, and no pieces have as many cubes as it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits: there is a square that no piece can cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits: the cubes add up, but the shapes don’t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is saved. Play or print it from My cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag over the squares to draw an area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That task is on your card already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your card is full. Save it, or click one of its tasks to take it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More effort is harder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your card has another area. Save it first, or click its tasks to take them off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the area has no squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the area is {width} x {depth} squares, past the limit of {most} x {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{layers} layers are past the limit: use 1 to {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cubes} cubes to fill are past the limit of {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pieces&apos; cubes ({cubes}) do not match the cubes to fill ({room})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each of the die&apos;s six faces must lead to one task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tasks of a card must share one area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a card holds one to six tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the code is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that is too long to be a task code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a task code never has {letter} in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this code comes from a later version of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this code has a slip in it: a letter is wrong, missing or one too many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{mark} cannot stand in a drawing: use # for a square and . for none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no level {level}: the levels are 1 to 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no strength {strength}: the strengths are 1 to 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a match needs 2 to 4 seats, not {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a match needs 3, 5 or 9 rounds, some sand, and the youngest at the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} pieces are past the limit of {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piece {name} has the unknown colour {colour}: use red, green, blue or yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piece {name} has no cubes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piece {name} is past the limit of {most} cubes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piece {name} is in several parts: join its cubes face to face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the set has no pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the piece name {name} is repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown piece {name}: the set has {known}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the search would pass the limit of 1 GiB of memory: try fewer pieces or squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong, and it is not your fault. You can go on playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game needs OpenGL 3.2, and this computer does not offer it, not even in software. Update the graphics driver. On Debian or Ubuntu: sudo apt install libgl1-mesa-dri</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is past the limit of 64 KiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line}: &apos;o&apos; may be a square or a gap here: write . for a gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line} is indented unlike the others: start it with . if that is a gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line}: the spaces may be gaps or only part the squares: write . for a gap, or no spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line} may be a title or a row: remove it, or draw it like the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line}: {mark} is neither a square (# x o 1) nor a gap (. - _ 0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line}: the cell {cell} holds more than one mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown set {name}: use family, classic or the path of a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this card comes from a later version of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} holds {value} where {form} belongs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cannot name a piece: use letters and digits, with no comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a picture, not a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a workbook or an archive: save it as CSV or plain text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be read ({why})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line} is not valid JSON ({why})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number in it is far too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key {key} is repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is there already: pick another name, or add --force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} cannot be written ({why})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no cards to print: make one in the workshop first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ubongo cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ruler must be 10 cm long. If it is not, print at 100 %.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card {card} does not fit on the page with cubes of {cube} mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions for {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers, seen from above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ubongo Desktop, an unofficial fan project</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Play today’s task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone gets the same one today. Solve one every day to keep your streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} days in a row</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved! A new one comes tomorrow, and the other levels have theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A friend’s code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a card, then one of its tasks. There is no clock, and hints are free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a task to play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards yet. Make one in the workshop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone turns up a card of their own level. One roll of the die picks the task on every card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the light area exactly two layers high with the task’s pieces: no gaps, and nothing sticking out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You build in turn, each with a full hourglass. If nobody solves their task, everyone gets a second chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win gems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fastest gets a sapphire, the second an amber. Everyone who solved also draws a gem from the bag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After nine rounds the most points win. A tie is played off: the first to solve one more card wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low pieces first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece sinks as low as it fits, even under an overhang. One for the top layer needs something under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a piece, or click it and click again to drop it. Its ghost shows where it will land. Esc puts it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the wheel, press Q or E, or click the buttons beside the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag with the right button the way it should fall, press W, A, S or D, or click the buttons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the bare table, or hold Shift and press the arrows. R resets the view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A digit or Space picks a piece, the arrows move it, Enter drops it, and Delete lays it on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Z undoes, Ctrl+Y redoes, C clears the card, H gives a hint, and Esc with an empty hand pauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ubongo Desktop, version {version}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1 brings you here from anywhere, and Esc takes you back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New here? It takes two minutes to learn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the shape before the sand runs out!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On pages of their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure a cube of your pieces. Print at 100 %, and check the ruler on the page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge of one cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tasks solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>days in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a player to see how they are getting on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve a task without a hint, and its time shows here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First to finish: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ubongo!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on when everyone has seen it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch everyone build at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody solved this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1st</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2nd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3rd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who was fastest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See a solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change what you like. It takes effect at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer {strength}: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level (1 is easiest)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bag: gems by place only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your names and pick a level each. The youngest rolls the die first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match needs two players. The computer can be one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one player must be a person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a run to start it. A card that is too hard can be set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As many as you can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As fast as you can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record: {result}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest piece first. Drag the build to turn it round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area: arrows move, Space draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choices of pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw an area on the squares. Pick what fills it, then play it or put it on a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to take it off the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your card has room for six tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task with {pieces}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code for a friend:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die shows {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On display: {display} of each. In the bag: {bag}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drag or click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll the wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right-drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drag the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrows, Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time} behind the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first run sets the record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are past the record!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go and beat it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time} ahead of the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean solving time of each day, in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tasks</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest {count} tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an unofficial fan project. Ubongo 3D Family is a game by Grzegorz Rejchtman, and Ubongo is a trademark of its publisher, KOSMOS. Neither has any part in this program. Its cards, pictures, sounds and words are its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ruby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sapphire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>emerald</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>amber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Most tasks in {minutes} minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warthog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gazelle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheetah</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip towards you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
