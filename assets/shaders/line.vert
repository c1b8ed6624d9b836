#version 150
// A ribbon between two points, as wide on the screen wherever it is.
uniform mat4 camera;
uniform mat4 model;
uniform vec2 width; // half of it, as shares of the frame's half width and half height
in vec3 start;
in vec3 end;
in vec2 corner;
out vec2 along; // squares from the start, and -1 to 1 across

void main() {
    vec4 a = camera * model * vec4(start, 1.0), b = camera * model * vec4(end, 1.0);
    vec2 way = normalize((b.xy / b.w - a.xy / a.w) / width + 1e-6);
    vec4 here = corner.x < 0.0 ? a : b;
    along = vec2((corner.x * 0.5 + 0.5) * distance(start, end), corner.y);
    gl_Position = here + vec4(vec2(-way.y, way.x) * corner.y * width * here.w, 0.0, 0.0);
}
