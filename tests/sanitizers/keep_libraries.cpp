// Mesa keeps some memory until the process ends. Its driver must still be loaded then, for `leaks` to know it by name.
#ifdef __SANITIZE_ADDRESS__
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
#endif
