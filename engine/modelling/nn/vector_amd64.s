//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Each kernel does what its namesake in portable.go does, eight numbers at a
// time. AX counts the numbers done, of CX.

#define NEXT(again) \
	ADDQ $8, AX; \
	CMPQ AX, CX; \
	JLT  again

// FOLD leaves the sum or the maximum of Y2's lanes in every lane.
#define FOLD(op) \
	VPERM2F128 $1, Y2, Y2, Y1; \
	op         Y1, Y2, Y2;     \
	VPERMILPS  $0x4e, Y2, Y1;  \
	op         Y1, Y2, Y2;     \
	VPERMILPS  $0xb1, Y2, Y1;  \
	op         Y1, Y2, Y2

DATA exp<>+0(SB)/4, $30.0 // expLimit
DATA exp<>+4(SB)/4, $-30.0
DATA exp<>+8(SB)/4, $1.4426950408889634 // log₂ e
DATA exp<>+12(SB)/4, $0.6931471805599453 // ln 2
DATA exp<>+16(SB)/4, $0.001388888888888889 // 1/6!
DATA exp<>+20(SB)/4, $0.008333333333333333
DATA exp<>+24(SB)/4, $0.041666666666666664
DATA exp<>+28(SB)/4, $0.16666666666666666
DATA exp<>+32(SB)/4, $0.5
DATA exp<>+36(SB)/4, $1.0
GLOBL exp<>(SB), RODATA|NOPTR, $40

#define ONE Y15

#define OPEN_EXP \
	VBROADCASTSS exp<>+0(SB), Y6;   \
	VBROADCASTSS exp<>+4(SB), Y7;   \
	VBROADCASTSS exp<>+8(SB), Y8;   \
	VBROADCASTSS exp<>+12(SB), Y9;  \
	VBROADCASTSS exp<>+16(SB), Y10; \
	VBROADCASTSS exp<>+20(SB), Y11; \
	VBROADCASTSS exp<>+24(SB), Y12; \
	VBROADCASTSS exp<>+28(SB), Y13; \
	VBROADCASTSS exp<>+32(SB), Y14; \
	VBROADCASTSS exp<>+36(SB), ONE

// EXP replaces Y0 by exp(Y0) as exp32 does, with k in Y1 and r in Y5.
#define EXP \
	VMINPS       Y6, Y0, Y0;  \
	VMAXPS       Y7, Y0, Y5;  \
	VMULPS       Y8, Y5, Y1;  \
	VCVTPS2DQ    Y1, Y1;      \
	VCVTDQ2PS    Y1, Y0;      \
	VFNMADD231PS Y9, Y0, Y5;  \
	VMOVAPS      Y10, Y0;     \
	VFMADD213PS  Y11, Y5, Y0; \
	VFMADD213PS  Y12, Y5, Y0; \
	VFMADD213PS  Y13, Y5, Y0; \
	VFMADD213PS  Y14, Y5, Y0; \
	VFMADD213PS  ONE, Y5, Y0; \
	VFMADD213PS  ONE, Y5, Y0; \
	VPSLLD       $23, Y1, Y1; \
	VPADDD       Y1, Y0, Y0

// func addScaledAVX2(sum, x []float32, scale float32)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-52
	MOVQ         sum_base+0(FP), DI
	MOVQ         sum_len+8(FP), CX
	MOVQ         x_base+24(FP), SI
	VBROADCASTSS scale+48(FP), Y1
	XORQ         AX, AX

loop:
	VMOVUPS     (DI)(AX*4), Y0
	VFMADD231PS (SI)(AX*4), Y1, Y0
	VMOVUPS     Y0, (DI)(AX*4)
	NEXT(loop)
	VZEROUPPER
	RET

// func addTimesAVX2(sum, x, y []float32)
TEXT ·addTimesAVX2(SB), NOSPLIT, $0-72
	MOVQ sum_base+0(FP), DI
	MOVQ sum_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	MOVQ y_base+48(FP), DX
	XORQ AX, AX

loop:
	VMOVUPS     (DI)(AX*4), Y0
	VMOVUPS     (SI)(AX*4), Y1
	VFMADD231PS (DX)(AX*4), Y1, Y0
	VMOVUPS     Y0, (DI)(AX*4)
	NEXT(loop)
	VZEROUPPER
	RET

// func addWhereAVX2(sum, x, gate []float32)
TEXT ·addWhereAVX2(SB), NOSPLIT, $0-72
	MOVQ   sum_base+0(FP), DI
	MOVQ   sum_len+8(FP), CX
	MOVQ   x_base+24(FP), SI
	MOVQ   gate_base+48(FP), DX
	VXORPS Y1, Y1, Y1
	XORQ   AX, AX

loop:
	VCMPPS  $1, (DX)(AX*4), Y1, Y0 // 0 < gate
	VANDPS  (SI)(AX*4), Y0, Y0
	VADDPS  (DI)(AX*4), Y0, Y0
	VMOVUPS Y0, (DI)(AX*4)
	NEXT(loop)
	VZEROUPPER
	RET

// func dotAVX2(x, y []float32) float32
TEXT ·dotAVX2(SB), NOSPLIT, $0-52
	MOVQ   x_base+0(FP), SI
	MOVQ   x_len+8(FP), CX
	MOVQ   y_base+24(FP), DX
	VXORPS Y2, Y2, Y2
	XORQ   AX, AX

loop:
	VMOVUPS     (SI)(AX*4), Y0
	VFMADD231PS (DX)(AX*4), Y0, Y2
	NEXT(loop)
	FOLD(VADDPS)
	VMOVSS      X2, ret+48(FP)
	VZEROUPPER
	RET

// func expAVX2(x []float32)
TEXT ·expAVX2(SB), NOSPLIT, $0-24
	MOVQ x_base+0(FP), DI
	MOVQ x_len+8(FP), CX
	OPEN_EXP
	XORQ AX, AX

loop:
	VMOVUPS (DI)(AX*4), Y0
	EXP
	VMOVUPS Y0, (DI)(AX*4)
	NEXT(loop)
	VZEROUPPER
	RET

// func squashAVX2(x []float32, curve float32)
TEXT ·squashAVX2(SB), NOSPLIT, $0-28
	MOVQ         x_base+0(FP), DI
	MOVQ         x_len+8(FP), CX
	OPEN_EXP
	VBROADCASTSS curve+24(FP), Y2
	VSUBPS       Y2, ONE, Y3      // 1 - curve
	VSUBPS       ONE, Y3, Y4      // -curve
	XORQ         AX, AX

loop:
	VMULPS  (DI)(AX*4), Y4, Y0
	EXP
	VADDPS  ONE, Y0, Y0
	VDIVPS  Y0, Y2, Y0
	VADDPS  Y3, Y0, Y0
	VMOVUPS Y0, (DI)(AX*4)
	NEXT(loop)
	VZEROUPPER
	RET

// func squashAVX512(x []float32, curve float32), which agrees with the above to the bit
TEXT ·squashAVX512(SB), NOSPLIT, $0-28
	MOVQ         x_base+0(FP), DI
	MOVQ         x_len+8(FP), CX
	VBROADCASTSS exp<>+36(SB), Z6
	VBROADCASTSS curve+24(FP), Z2
	VSUBPS       Z2, Z6, Z3
	VSUBPS       Z6, Z3, Z4
	LEAQ         exp<>(SB), SI
	XORQ         AX, AX

loop:
	VMULPS            (DI)(AX*4), Z4, Z5
	VMINPS.BCST       0(SI), Z5, Z5
	VMAXPS.BCST       4(SI), Z5, Z5
	VMULPS.BCST       8(SI), Z5, Z1
	VRNDSCALEPS       $0, Z1, Z1
	VFNMADD231PS.BCST 12(SI), Z1, Z5
	VBROADCASTSS      16(SI), Z0
	VFMADD213PS.BCST  20(SI), Z5, Z0
	VFMADD213PS.BCST  24(SI), Z5, Z0
	VFMADD213PS.BCST  28(SI), Z5, Z0
	VFMADD213PS.BCST  32(SI), Z5, Z0
	VFMADD213PS       Z6, Z5, Z0
	VFMADD213PS       Z6, Z5, Z0
	VSCALEFPS         Z1, Z0, Z0
	VADDPS            Z6, Z0, Z0
	VDIVPS            Z0, Z2, Z0
	VADDPS            Z3, Z0, Z0
	VMOVUPS           Z0, (DI)(AX*4)
	ADDQ              $8, AX             // sixteen, with NEXT
	NEXT(loop)
	VZEROUPPER
	RET

// func softmaxAVX2(x []float32)
TEXT ·softmaxAVX2(SB), NOSPLIT, $0-24
	MOVQ    x_base+0(FP), DI
	MOVQ    x_len+8(FP), CX
	OPEN_EXP
	VMOVUPS (DI), Y2
	XORQ    AX, AX

top:
	VMAXPS  (DI)(AX*4), Y2, Y2
	NEXT(top)
	FOLD(VMAXPS)
	VMOVAPS Y2, Y3
	VXORPS  Y2, Y2, Y2
	XORQ    AX, AX

total:
	VMOVUPS (DI)(AX*4), Y0
	VSUBPS  Y3, Y0, Y0
	EXP
	VMOVUPS Y0, (DI)(AX*4)
	VADDPS  Y0, Y2, Y2
	NEXT(total)
	FOLD(VADDPS)
	VDIVPS  Y2, ONE, Y2
	XORQ    AX, AX

share:
	VMULPS  (DI)(AX*4), Y2, Y0
	VMOVUPS Y0, (DI)(AX*4)
	NEXT(share)
	VZEROUPPER
	RET

// func descendAVX2(weights, grad, mean, square []float32, s *adamStep)
TEXT ·descendAVX2(SB), NOSPLIT, $0-104
	MOVQ         weights_base+0(FP), DI
	MOVQ         grad_base+24(FP), SI
	MOVQ         grad_len+32(FP), CX
	MOVQ         mean_base+48(FP), R8
	MOVQ         square_base+72(FP), R9
	MOVQ         s+96(FP), BX
	VBROADCASTSS adamStep_meanShare(BX), Y8
	VBROADCASTSS adamStep_squareShare(BX), Y9
	VBROADCASTSS adamStep_rate(BX), Y10
	VBROADCASTSS adamStep_epsilon(BX), Y11
	VBROADCASTSS adamStep_keep(BX), Y12
	VXORPS       Y13, Y13, Y13
	XORQ         AX, AX

loop:
	VMOVUPS      (SI)(AX*4), Y0
	VMOVUPS      (R8)(AX*4), Y1
	VMOVUPS      (R9)(AX*4), Y2
	VSUBPS       Y1, Y0, Y3
	VFMADD231PS  Y8, Y3, Y1      // the mean
	VFMSUB213PS  Y2, Y0, Y0
	VFMADD231PS  Y9, Y0, Y2      // the square
	VSQRTPS      Y2, Y3
	VADDPS       Y11, Y3, Y3
	VDIVPS       Y3, Y1, Y3
	VMULPS       (DI)(AX*4), Y12, Y0
	VFNMADD231PS Y10, Y3, Y0     // the weight
	VMOVUPS      Y0, (DI)(AX*4)
	VMOVUPS      Y13, (SI)(AX*4)
	VMOVUPS      Y1, (R8)(AX*4)
	VMOVUPS      Y2, (R9)(AX*4)
	NEXT(loop)
	VZEROUPPER
	RET

// THROUGH stores the gradient behind a sigmoid: grad·gate·(1 − gate).
#define THROUGH(gate, grad, into) \
	VFNMADD231PS gate, gate, gate; \
	VMULPS       gate, grad, grad; \
	VMOVUPS      grad, (into)(AX*4)

// func cellBackwardAVX2(gates, carried, shown, dState, dCell []float32)
TEXT ·cellBackwardAVX2(SB), NOSPLIT, $0-120
	MOVQ         dCell_len+104(FP), CX
	MOVQ         gates_base+0(FP), R8
	LEAQ         (R8)(CX*4), R9
	LEAQ         (R9)(CX*4), R10
	LEAQ         (R10)(CX*4), R11
	MOVQ         carried_base+24(FP), BX
	MOVQ         shown_base+48(FP), DX
	MOVQ         dState_base+72(FP), SI
	MOVQ         dCell_base+96(FP), DI
	VBROADCASTSS exp<>+36(SB), ONE
	XORQ         AX, AX

loop:
	VMOVUPS      (R8)(AX*4), Y0     // i
	VMOVUPS      (R9)(AX*4), Y1     // f
	VMOVUPS      (R10)(AX*4), Y2    // o
	VMOVUPS      (R11)(AX*4), Y3    // g
	VMOVUPS      (DX)(AX*4), Y4     // s
	VMULPS       (SI)(AX*4), Y4, Y5 // dState·s
	VMULPS       (SI)(AX*4), Y2, Y6
	VFNMADD213PS ONE, Y4, Y4
	VFMADD213PS  (DI)(AX*4), Y4, Y6 // d
	VMULPS       Y6, Y1, Y7
	VMOVUPS      Y7, (DI)(AX*4)
	VMULPS       Y6, Y3, Y7         // d·g
	VMULPS       (BX)(AX*4), Y6, Y8 // d·carried
	VFNMADD213PS ONE, Y3, Y3
	VMULPS       Y6, Y3, Y3
	VMULPS       Y0, Y3, Y3
	VMOVUPS      Y3, (R11)(AX*4)
	THROUGH(Y0, Y7, R8)
	THROUGH(Y1, Y8, R9)
	THROUGH(Y2, Y5, R10)
	NEXT(loop)
	VZEROUPPER
	RET
