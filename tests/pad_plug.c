/* Plugs one of SDL's virtual pads into a packaged game, which is started with this library preloaded.
 *
 * The pad follows the pipe named by PAD_PIPE. Each order is three bytes: 'b' or 'a', the number of a button
 * or an axis, and its position from -1 to 1. One is taken each time that the game polls, so none is missed.
 */
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

enum { SDL_INIT_GAMECONTROLLER = 0x2000, SDL_JOYSTICK_TYPE_GAMECONTROLLER = 1 };

struct description { /* SDL_VirtualJoystickDesc */
    uint16_t version, type, axes, buttons, hats, vendor, product, padding;
    uint32_t button_mask, axis_mask;
    const char *name;
    void *data;
    void (*update)(void *);
    void *other_callbacks[5];
};

static void *sdl, *joystick;
static int orders;

#define CALL(result, name, ...) ((result (*)())dlsym(sdl, name))(__VA_ARGS__)

static void follow_order(void *data) {
    signed char order[3];
    if (joystick && read(orders, order, 3) == 3) {
        if (order[0] == 'b')
            CALL(int, "SDL_JoystickSetVirtualButton", joystick, order[1], order[2]);
        else
            CALL(int, "SDL_JoystickSetVirtualAxis", joystick, order[1], order[2] * 0x7FFF);
    }
}

static void *plug_in(void *data) {
    while (!(sdl = dlopen("libSDL2-2.0.so.0", RTLD_NOW | RTLD_NOLOAD)))
        usleep(100000);
    while (!CALL(uint32_t, "SDL_WasInit", SDL_INIT_GAMECONTROLLER))
        usleep(100000);
    orders = open(getenv("PAD_PIPE"), O_RDONLY | O_NONBLOCK);
    struct description pad = {
        1, SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, .name = "Pad", .update = follow_order};
    joystick = CALL(void *, "SDL_JoystickOpen", CALL(int, "SDL_JoystickAttachVirtualEx", &pad));
    return NULL;
}

__attribute__((constructor)) static void start(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, plug_in, NULL);
}
