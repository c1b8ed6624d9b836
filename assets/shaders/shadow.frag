#version 150
in vec4 offsets;
flat in vec4 look;
out vec4 pixel;

const float SKY_BLUR = 0.3;

void main() {
    vec4 blur = vec4(look.xy, SKY_BLUR, SKY_BLUR);
    vec4 inside = smoothstep(-blur, blur, 0.5 - abs(offsets));
    float lit = (1.0 - inside.x * inside.y * look.z) * (1.0 - inside.z * inside.w * look.w);
    pixel = vec4(0.10, 0.03, 0.02, 1.0) * (1.0 - lit);
}
