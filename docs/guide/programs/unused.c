int main(void) {
    for (long long k = 1; k < 1LL << 40; k++) {
        long long from = (k & (k - 1)) % 3;
        long long to = ((k | (k - 1)) + 1) % 3;
        (void)from; /* This says that we leave a value unused on purpose. */
        (void)to;
    }
    return 0;
}
