#version 150
uniform vec4 colour;
uniform float dashes; // to a square, or zero
in vec2 along;
out vec4 pixel;

void main() {
    float alpha = colour.a * (1.0 - smoothstep(0.35, 1.0, abs(along.y)));
    alpha *= step(fract(along.x * dashes + 0.3), 0.6);
    pixel = vec4(colour.rgb * alpha, alpha);
}
