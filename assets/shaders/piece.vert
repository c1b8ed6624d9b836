#version 150
uniform mat4 camera;
uniform mat4 model;
in vec3 position;
in vec3 normal;
in vec3 face; // x and y across the cube's face, and how far down the bevel
out vec3 onFace;
out vec4 surface; // the normal, and the height over the table

void main() {
    vec4 world = model * vec4(position, 1.0);
    surface = vec4(normalize(mat3(model) * normal), world.z);
    onFace = face;
    gl_Position = camera * world;
}
