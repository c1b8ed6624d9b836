"""What stands round a build, or shows one."""
