//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Both kernels add the same terms in the same order, and so agree to the bit.
//
//	DI      the tile            R8-R11  its rows of a
//	DX      byte offset of the block of columns in hand
//	AX      byte offset along a R12     its step
//	SI      the row of b        R13     its step
//	CX      rows of b left

#define OPEN_TILE \
	MOVQ tile_a+0(DI), R8;    \
	MOVQ tile_a+8(DI), R9;    \
	MOVQ tile_a+16(DI), R10;  \
	MOVQ tile_a+24(DI), R11;  \
	MOVQ tile_aStep(DI), R12; \
	MOVQ tile_bStep(DI), R13; \
	SHLQ $2, R12;             \
	SHLQ $2, R13;             \
	XORQ DX, DX

#define OPEN_BLOCK \
	MOVQ tile_b(DI), SI;     \
	ADDQ DX, SI;             \
	MOVQ tile_depth(DI), CX; \
	XORQ AX, AX

#define NEXT_TERM(again) \
	ADDQ R12, AX; \
	ADDQ R13, SI; \
	DECQ CX;      \
	JNZ  again

#define NEXT_BLOCK(bytes, again) \
	ADDQ $bytes, DX;        \
	MOVQ tile_cols(DI), BX; \
	SHLQ $2, BX;            \
	CMPQ DX, BX;            \
	JLT  again

#define LOAD2(row, v0, v1) \
	MOVQ    (tile_c+8*row)(DI), BX; \
	VMOVUPS (BX)(DX*1), v0;         \
	VMOVUPS 32(BX)(DX*1), v1

#define TERM2(a, v0, v1) \
	VBROADCASTSS (a)(AX*1), Y10; \
	VFMADD231PS  Y8, Y10, v0;    \
	VFMADD231PS  Y9, Y10, v1

#define STORE2(row, v0, v1) \
	MOVQ    (tile_c+8*row)(DI), BX; \
	VMOVUPS v0, (BX)(DX*1);         \
	VMOVUPS v1, 32(BX)(DX*1)

// func tileAVX2(t *tile), in blocks of 16 columns
TEXT ·tileAVX2(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), DI
	OPEN_TILE

block:
	OPEN_BLOCK
	LOAD2(0, Y0, Y1)
	LOAD2(1, Y2, Y3)
	LOAD2(2, Y4, Y5)
	LOAD2(3, Y6, Y7)
	PCALIGN $32

term:
	VMOVUPS (SI), Y8
	VMOVUPS 32(SI), Y9
	TERM2(R8, Y0, Y1)
	TERM2(R9, Y2, Y3)
	TERM2(R10, Y4, Y5)
	TERM2(R11, Y6, Y7)
	NEXT_TERM(term)

	STORE2(0, Y0, Y1)
	STORE2(1, Y2, Y3)
	STORE2(2, Y4, Y5)
	STORE2(3, Y6, Y7)
	NEXT_BLOCK(64, block)
	VZEROUPPER
	RET

#define LOAD4(row, v0, v1, v2, v3) \
	MOVQ    (tile_c+8*row)(DI), BX; \
	VMOVUPS (BX)(DX*1), v0;         \
	VMOVUPS 64(BX)(DX*1), v1;       \
	VMOVUPS 128(BX)(DX*1), v2;      \
	VMOVUPS 192(BX)(DX*1), v3

#define TERM4(a, v0, v1, v2, v3) \
	VBROADCASTSS (a)(AX*1), Z4; \
	VFMADD231PS  Z0, Z4, v0;    \
	VFMADD231PS  Z1, Z4, v1;    \
	VFMADD231PS  Z2, Z4, v2;    \
	VFMADD231PS  Z3, Z4, v3

#define STORE4(row, v0, v1, v2, v3) \
	MOVQ    (tile_c+8*row)(DI), BX; \
	VMOVUPS v0, (BX)(DX*1);         \
	VMOVUPS v1, 64(BX)(DX*1);       \
	VMOVUPS v2, 128(BX)(DX*1);      \
	VMOVUPS v3, 192(BX)(DX*1)

// func tileAVX512(t *tile), in blocks of 64 columns
TEXT ·tileAVX512(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), DI
	OPEN_TILE

block:
	OPEN_BLOCK
	LOAD4(0, Z16, Z17, Z18, Z19)
	LOAD4(1, Z20, Z21, Z22, Z23)
	LOAD4(2, Z24, Z25, Z26, Z27)
	LOAD4(3, Z28, Z29, Z30, Z31)
	PCALIGN $32

term:
	VMOVUPS (SI), Z0
	VMOVUPS 64(SI), Z1
	VMOVUPS 128(SI), Z2
	VMOVUPS 192(SI), Z3
	TERM4(R8, Z16, Z17, Z18, Z19)
	TERM4(R9, Z20, Z21, Z22, Z23)
	TERM4(R10, Z24, Z25, Z26, Z27)
	TERM4(R11, Z28, Z29, Z30, Z31)
	NEXT_TERM(term)

	STORE4(0, Z16, Z17, Z18, Z19)
	STORE4(1, Z20, Z21, Z22, Z23)
	STORE4(2, Z24, Z25, Z26, Z27)
	STORE4(3, Z28, Z29, Z30, Z31)
	NEXT_BLOCK(256, block)
	VZEROUPPER
	RET
