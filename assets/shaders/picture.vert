#version 150
uniform mat4 model; // from the unit square straight to the screen
uniform float repeats;
in vec2 corner;
out vec2 spot;

void main() {
    spot = (corner * vec2(0.5, -0.5) + 0.5) * repeats;
    gl_Position = model * vec4(corner, 0.0, 1.0);
}
