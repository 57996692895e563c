{ The program round a Pascal solution. graderlib comes first, so that it is set up first. }
program memo_main;

uses graderlib, memory;

begin
  play;
end.
