#version 150
uniform mat4 camera;
uniform mat4 model;
uniform vec3 light;
uniform vec3 halfway;
in vec3 position;
in vec3 normal;
in vec3 face; // x and y across the cube's face, and how far down the bevel
out vec3 onFace;
out vec3 lit; // diffuse light, shine, height

void main() {
    vec4 world = model * vec4(position, 1.0);
    vec3 n = normalize(mat3(model) * normal);
    float shine = pow(max(dot(n, halfway), 0.0), 24.0) * step(0.01, face.z);
    lit = vec3(0.66 + 0.43 * max(dot(n, light), -0.15), shine, world.z);
    onFace = face;
    gl_Position = camera * world;
}
