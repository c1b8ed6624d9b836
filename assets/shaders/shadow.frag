#version 150
in vec2 offset;
in vec2 look;
out vec4 pixel;

void main() {
    vec2 inside = 1.0 - smoothstep(vec2(0.55 - look.x), vec2(0.55 + look.x), abs(offset));
    pixel = vec4(0.09, 0.04, 0.01, 1.0) * inside.x * inside.y * look.y;
}
