// The types that many modules name in their JSDoc.

type Vector = import("./base/vectors.js").Vector;
type Piece = import("./puzzle/task.js").Piece;
type Placed = import("./puzzle/task.js").Placed;
type Task = import("./puzzle/task.js").Task;
type Build = import("./puzzle/build.js").Build;
type Move = import("./puzzle/build.js").Move;
type Pose = import("./table/glider.js").Pose;
type Handling = import("./handling/handling.js").Handling;
type Table = import("./widgets/table.js").Table;
type View = import("./link/view.js").View;
type Picture = import("./link/guest-view").GuestPicture;
type Action = import("./link/guest-view").GuestAction;
type Tile = import("./link/guest-view").SeatTile;
type Shown = import("./screens/screen.js").Shown;
type Seat = import("./screens/seat.js").Seat;
type Stage = import("./screens/stage.js").Stage;
