{ Gives a Pascal solution its faceup. }
unit graderlib;

interface

function faceup(C: longint): char;

implementation

uses BaseUnix;

var
  calls, answers: cint;

function faceup(C: longint): char;
var
  line: shortstring;
  letter, newline: char;
begin
  { The report shows what was printed in order with the calls. }
  {$I-}
  Flush(Output);
  Flush(StdErr);
  InOutRes := 0;
  Str(C, line);
  line := line + #10;
  FpWrite(calls, line[1], Length(line));
  if (FpRead(answers, letter, 1) <> 1) or (FpRead(answers, newline, 1) <> 1) then Halt(1);
  faceup := letter;
end;

{ Moves the judge's pipes out of the solution's way. }
initialization
  answers := FpDup(0);
  calls := FpDup(1);
  FpDup2(FpOpen(PChar('/dev/null'), O_RDONLY), 0);
  FpDup2(2, 1);
end.
